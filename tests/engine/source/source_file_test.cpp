#include "engine/source/limits.h"
#include "engine/source/source_file.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace gpss {
namespace {

using namespace Qt::StringLiterals;

/// The code of the error with which `read` fails, or "none".
QString refusalOf(const std::function<void()>& read) {
    try {
        read();
    } catch (const SourceError& error) {
        return error.message.code;
    }
    return "none";
}

/// A model as GPSS World saves it: leftover memory, the document, and a NUL.
QByteArray containerOf(const QByteArray& body) {
    return "\xD3\x07\0\0 PROCEDURE leftover"_ba.leftJustified(9620, '\xCD') +
           R"({\rtf1\ansi\ansicpg1252\deff0{\fonttbl{\f0\fnil\fcharset0 Courier New;})"
           R"({\f1\fnil\fcharset204{\*\fname Courier New;}Courier New CYR;}{\f2\fcharset128 Mincho;}})"
           "\r\n"
           R"({\colortbl ;\red0\green0\blue0;}\viewkind4\uc1\pard\tx1200\fs20 )" +
           body + "}\r\n\0"_ba;
}

} // namespace

class SourceFileTest : public QObject {
    Q_OBJECT

private slots:
    void plainTextIsTheSameHoweverSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("encoding");
        const QString text = "QUEUE Зал\nSTART 1\n";
        const auto marked = [&](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
        };
        QTest::newRow("UTF-8") << text.toUtf8() << "";
        QTest::newRow("CR LF") << "QUEUE Зал\r\nSTART 1\r\n"_ba << "";
        QTest::newRow("CR") << "QUEUE Зал\rSTART 1\r"_ba << "";
        QTest::newRow("Unicode line ends") << "QUEUE Зал\u2028START 1\u2029"_ba << "";
        QTest::newRow("DOS end of file") << text.toUtf8() + '\x1A' << "";
        QTest::newRow("UTF-8, marked") << marked(QStringConverter::Utf8) << "";
        QTest::newRow("UTF-16LE, marked") << marked(QStringConverter::Utf16LE) << "";
        QTest::newRow("UTF-16BE, marked") << marked(QStringConverter::Utf16BE) << "";
        QTest::newRow("UTF-32LE, marked") << marked(QStringConverter::Utf32LE) << "";
        QTest::newRow("a mark beats the choice") << marked(QStringConverter::Utf8) << "windows-1251";
        QTest::newRow("UTF-16LE, chosen") << marked(QStringConverter::Utf16LE).mid(2) << "UTF-16LE";
        QTest::newRow("Windows-1251") << "QUEUE \xC7\xE0\xEB\nSTART 1\n"_ba << "windows-1251";
        QTest::newRow("CP1251") << "QUEUE \xC7\xE0\xEB\nSTART 1\n"_ba << "cp1251";
        QTest::newRow("KOI8-R") << "QUEUE \xFA\xC1\xCC\nSTART 1\n"_ba << "KOI8-R";
        QTest::newRow("CP866") << "QUEUE \x87\xA0\xAB\nSTART 1\n"_ba << "CP866";
    }

    void plainTextIsTheSameHoweverSaved() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, encoding);
        const SourceFile file = decodeSource(bytes, "m.gps", encoding);
        QCOMPARE(file.text, "QUEUE Зал\nSTART 1\n");
        QVERIFY(!file.fromContainer);
        QVERIFY(!file.hasUndecodedBytes);
    }

    void undecodedBytesAreFlagged() {
        const SourceFile file = decodeSource("; \xC7\nSTART 1", "m.gps");
        QCOMPARE(file.text, "; \uFFFD\nSTART 1");
        QVERIFY(file.hasUndecodedBytes);
        QVERIFY(decodeSource("START 1 ; \xD0", "m.gps").hasUndecodedBytes);
        QVERIFY(!decodeSource("; \uFFFD", "m.gps").hasUndecodedBytes);
    }

    void containerGivesItsText_data() {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("text");
        QTest::newRow("tabs and lines") << "A\\tab 5\\par\r\nB\\line C\r\n\\par D"_ba << "A\t5\nB\nC\nD";
        QTest::newRow("the font decides") << R"(\'e2\f1\'e2\f0\'e2)"_ba << "âвâ";
        QTest::newRow("a font inside a number") << R"(1\f1 2\f0\lang1049 3)"_ba << "123";
        QTest::newRow("a group restores the font") << R"({\f1\'e2}\'e2)"_ba << "вâ";
        QTest::newRow("two bytes, one a letter") << R"(\f2\'84r\'84\'87)"_ba << "вх";
        QTest::newRow("Unicode") << R"(\u1074?x\u-1279\'3fy)"_ba << "вx\uFB01y";
        QTest::newRow("no fallback") << R"(\uc0\u1074 x)"_ba << "вx";
        QTest::newRow("escapes") << R"(7\\2 \{\})"_ba << "7\\2 {}";
        QTest::newRow("named characters") << R"(\bullet\endash\~)"_ba << "•–\u00A0";
        QTest::newRow("skipped groups") << R"({\*\generator Edit {x};}A{\stylesheet{N;}})"_ba << "A";
        QTest::newRow("plain restores the font") << R"(\f1\'e2\plain\'e2)"_ba << "вâ";
        QTest::newRow("the document's code page") << R"(\ansicpg1251\f7\'e2)"_ba << "в";
        QTest::newRow("binary data") << "A{\\pict\\bin3 }\0{}B"_ba << "AB";
        QTest::newRow("hidden text") << R"(A{\v x}\v y\v0 B{\header h}{\deleted d})"_ba << "AB";
        QTest::newRow("a missing code page") << R"(\ansicpg99999\f7 START 1)"_ba << "START 1";
        QTest::newRow("a huge number") << R"(\fs99999999999999999999 A)"_ba << "A";
    }

    void containerGivesItsText() {
        QFETCH(QByteArray, body);
        QFETCH(QString, text);
        const SourceFile file = decodeSource(containerOf(body), "m.gps", "KOI8-R");
        QCOMPARE(file.text, text);
        QVERIFY(file.fromContainer);
        QVERIFY(!file.hasUndecodedBytes);
    }

    void otherFilesAreRefused_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("code");
        QTest::newRow("a picture") << "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"_ba << "not-text";
        QTest::newRow("a report") << containerOf("A").replace(0, 2, "\x43\x1F") << "report-file";
        QTest::newRow("a simulation") << containerOf("A").replace(0, 2, "\x64\x1B") << "simulation-file";
        QTest::newRow("a newer simulation") << "\x66\x1B\0\0"_ba << "simulation-file";
        QTest::newRow("a missing code page")
            << containerOf(R"(\ansicpg99999\f7 ;\'e2)") << "missing-code-page";
        QTest::newRow("cut short") << containerOf("GENERATE 1").chopped(6) << "damaged-file";
        QTest::newRow("cut in an escape") << R"({\rtf1 \')"_ba << "damaged-file";
        QTest::newRow("deep") << containerOf(QByteArray(kMaxNesting, '{') + QByteArray(kMaxNesting, '}'))
                              << "damaged-file";
        QTest::newRow("large") << QByteArray(kMaxFileBytes + 1, ' ') << "file-too-large";
    }

    void otherFilesAreRefused() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, code);
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("m.gps"), bytes);
        QCOMPARE(refusalOf([&] { readSource(folder.filePath("m.gps")); }), code);
    }

    void theMarkOfRtfInACommentMakesNoContainer() {
        const SourceFile file = decodeSource("; saved as {\\rtf1\nSTART 1", "m.gps");
        QCOMPARE(file.text, "; saved as {\\rtf1\nSTART 1");
        QCOMPARE(decodeSource("\xFE\xFF\0;{\\rtf1"_ba, "m.gps").text, u";\u7B5C\u7274\u6631");
        QVERIFY(!file.fromContainer);
    }

    void wrongPathsAndEncodingsAreNamed() {
        const QTemporaryDir folder;
        QCOMPARE(refusalOf([&] { readSource(folder.filePath("m.gps")); }), "no-such-file");
        QCOMPARE(refusalOf([&] { readSource(folder.path()); }), "not-a-file");
        QCOMPARE(refusalOf([] { decodeSource("A", "m.gps", "klingon"); }), "unknown-encoding");
    }

    void readsAnEmptyFileWithACyrillicName() {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("Модель 1.gps"), "");
        const SourceFile file = readSource(folder.filePath("Модель 1.gps"));
        QCOMPARE(file.path, folder.filePath("Модель 1.gps"));
        QCOMPARE(file.text, "");
    }
};
GPSS_TEST(SourceFileTest)

} // namespace gpss

#include "source_file_test.moc"
