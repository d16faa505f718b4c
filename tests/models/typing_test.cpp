// A model gives the same report however it is saved or typed.

#include "tests/models/model_run.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

namespace gpss::test {
namespace {

/// Its random streams are unrelated, so it means the same in plain text and in a container.
QString cleanModel() {
    return "; Касса с перерывом\n"
           "Size FUNCTION RN23,D2\n"
           ".4,1/1,3\n"
           "Зал STORAGE 4\n"
           "PROCEDURE Pause(Least) BEGIN\n"
           "  RETURN Least - 1 + Uniform(29,0,2);\n"
           "END;\n"
           " GENERATE 6,4 ; покупатели\n"
           " ASSIGN Bags,FN$Size\n"
           " ENTER Зал,P$Bags\n"
           " TEST LE Q$Очередь,3,Away\n"
           " QUEUE Очередь\n"
           " SEIZE Till\n"
           " DEPART Очередь\n"
           " ADVANCE (Pause(5)),1\n"
           " SAVEVALUE Stock-,P$Bags\n"
           " RELEASE Till\n"
           "Away LEAVE Зал,P$Bags\n"
           " TERMINATE 1\n"
           " START 200\n";
}

QByteArray encoded(const QString& text, const char* encoding, bool withMark = false) {
    return QStringEncoder(encoding,
                          withMark ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default)(text);
}

/// As GPSS World saves it, apart from the settings.
QByteArray inContainer(const QString& text) {
    QByteArray body;
    for (const char byte : encoded(text, "windows-1251"))
        body += byte == '\n'         ? "\\par\r\n"
                : (byte & 0x80) != 0 ? "\\'" + QByteArray(1, byte).toHex()
                                     : QByteArray(1, byte);
    return QByteArray("\xD3\x07").leftJustified(9620, '\0') +
           R"({\rtf1\ansi{\fonttbl{\f0\fcharset204 Courier;}}\f0 )" + body + '}' + '\0';
}

} // namespace

class TypingTest : public QObject {
    Q_OBJECT

private slots:
    void reportIsTheSame_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("encoding");
        const auto saved = [](const char* how, const QByteArray& bytes, const char* encoding = "") {
            QTest::newRow(how) << bytes << QString(encoding);
        };
        const auto typed = [&](const char* how, const char* pattern, const char* replacement) {
            const QString text = cleanModel().replace(
                QRegularExpression(pattern, QRegularExpression::MultilineOption), replacement);
            QVERIFY(text != cleanModel());
            saved(how, text.toUtf8());
        };
        saved("UTF-8 with a mark", encoded(cleanModel(), "UTF-8", true));
        saved("UTF-16LE", encoded(cleanModel(), "UTF-16LE", true));
        saved("UTF-16BE", encoded(cleanModel(), "UTF-16BE", true));
        saved("Windows-1251", encoded(cleanModel(), "windows-1251"), "windows-1251");
        saved("KOI8-R", encoded(cleanModel(), "KOI8-R"), "KOI8-R");
        saved("GPSS World's container", inContainer(cleanModel()));
        saved("undecodable comments", cleanModel().toUtf8().replace("покупатели", "\xEF\xEE\xEA\xF3"));
        saved("no last line end", cleanModel().toUtf8().chopped(1));
        saved("DOS end-of-file mark", cleanModel().toUtf8() + '\x1A');
        saved("lower case", cleanModel().toLower().toUtf8());
        saved("upper case", cleanModel().toUpper().toUtf8());
        typed("CRLF", "\n", "\r\n");
        typed("CR", "\n", "\r");
        typed("Word's manual line breaks", "\n", "\v");
        typed("soft hyphens", "(?<=[A-Z]{3}|Ti)(?=[A-Za-z])", "\u00AD");
        typed("empty lines", "\n", "\n\n");
        typed("blanks at line ends", "\n", " \t\n");
        typed("tabs", " ", "\t");
        typed("non-breaking spaces", " ", "\u00A0");
        typed("dashes", "-", "\u2013");
        typed("minus signs", "-", "\u2212");
        typed("blanks after commas", ",", ", ");
        typed("verbs in column 1", "^ +", "");
        typed("everything indented", "^", "    ");
        typed("line numbers", "^ (?=[A-Z])", "10 ");
        typed("comment lines", "\n", "\n* a remark\n");
        typed("comments on every line", "\n", " ;remark\n");
    }

    void reportIsTheSame() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, encoding);
        const QTemporaryDir folder;
        const QString path = folder.filePath("Моя модель.gps");
        writeFile(path, bytes);
        const ModelRun clean({"", cleanModel()});
        const ModelRun run(readSource(path, encoding));
        QCOMPARE(run.failureText(), "");
        QCOMPARE(run.numberOf("N$Away"), 200);
        QCOMPARE(run.report(), clean.report());
    }

    void aWrongEncodingIsNamed() {
        const ModelRun run(decodeSource(encoded(cleanModel(), "windows-1251"), ""));
        QVERIFY2(run.failureText().startsWith("line 4:") && run.failureText().contains("--encoding"),
                 qPrintable(run.failureText()));
    }
};
GPSS_TEST(TypingTest)

} // namespace gpss::test

#include "typing_test.moc"
