#include "engine/source/file_output.h"
#include "engine/source/message_text.h"
#include "engine/source/source_file.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>
#endif

namespace gpss {

class FileOutputTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString refusalOf(const QString& name) {
        const std::optional<Message> problem = saveFile(folder_.filePath(name), "new");
        return problem ? causeOf(*problem) : QString();
    }

private slots:
    void aRefusalNamesItsCause() {
        QVERIFY(refusalOf("missing/a.txt").contains("there is no folder"));
        QVERIFY(refusalOf(".").contains("it is a folder"));
    }

    void aLinkIsWrittenThrough() {
#ifdef Q_OS_WIN
        QSKIP("On Windows, QFile::link makes a shortcut, which is an ordinary file.");
#endif
        test::writeFile(folder_.filePath("target"), "old");
        QVERIFY(QFile::link("target", folder_.filePath("link")));
        QCOMPARE(refusalOf("link"), "");
        QVERIFY(QFileInfo(folder_.filePath("link")).isSymLink());
        QCOMPARE(readSource(folder_.filePath("target")).text, "new");
    }

    void aPipeIsNotReplaced() {
#ifdef Q_OS_UNIX
        QCOMPARE(mkfifo(qPrintable(folder_.filePath("pipe")), 0600), 0);
        QVERIFY(QFile::link("pipe", folder_.filePath("to-pipe")));
        QVERIFY(refusalOf("pipe").contains("not an ordinary file"));
        QVERIFY(refusalOf("to-pipe").contains("not an ordinary file"));
        QVERIFY(!QFileInfo(folder_.filePath("pipe")).isFile());
#else
        QSKIP("This system has no named pipes in its folders.");
#endif
    }

    void aWriteThatIsCutShortNamesItsCause() {
#ifdef Q_OS_UNIX
        rlimit old{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &old), 0);
        const rlimit small{.rlim_cur = 1000, .rlim_max = old.rlim_max};
        for (const int size : {2000, 200'000}) {
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            const std::optional<Message> problem = saveFile(folder_.filePath("long"), QByteArray(size, 'x'));
            setrlimit(RLIMIT_FSIZE, &old);
            std::signal(SIGXFSZ, handler);
            QVERIFY(problem && causeOf(*problem).endsWith(qt_error_string(EFBIG)));
            QVERIFY(!QFileInfo::exists(folder_.filePath("long")));
        }
#else
        QSKIP("This system cannot limit the size of a file.");
#endif
    }

    void textGoesBackToItsBytes_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("encoding");
        QTest::newRow("LF") << QByteArray("a\nb\n") << "";
        QTest::newRow("CR LF") << QByteArray("a\r\nb\r\n") << "";
        QTest::newRow("CR alone") << QByteArray("a\rb\r") << "";
        QTest::newRow("marked UTF-8") << QByteArray("\xEF\xBB\xBFq\n") << "KOI8-R";
        QTest::newRow("UTF-16 with the byte of CR in a letter")
            << QByteArray("\xFF\xFE\x0D\x01\n\0", 6) << "";
        QTest::newRow("big-endian UTF-16") << QByteArray("\xFE\xFF\0q\0\r\0\n", 8) << "";
        QTest::newRow("unmarked UTF-16") << QByteArray("q\0\n\0", 4) << "UTF-16LE";
        QTest::newRow("windows-1251") << QByteArray("\xC7\xE0\r\n") << "windows-1251";
    }
    void textGoesBackToItsBytes() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, encoding);
        const SourceFile file = decodeSource(bytes, "m.gps", encoding);
        QCOMPARE(encodeText(file.text, file.form).value_or("none"), bytes);
    }

    void aMissingCharacterIsNotReplaced() { QVERIFY(!encodeText("č", {.encoding = "windows-1251"})); }
};
GPSS_TEST(FileOutputTest)

} // namespace gpss

#include "file_output_test.moc"
