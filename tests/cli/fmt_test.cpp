#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace gpss {

class FmtTest : public QObject {
    Q_OBJECT

private slots:
    void printsAndLeavesTheFile() {
        const auto result = formatFile("generate 5 ;a\nOut terminate 1\n", {});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.output, "        generate   5              ;a\nOut     terminate  1\n");
        QCOMPARE(bytes(), "generate 5 ;a\nOut terminate 1\n");
    }

    void writesInTheFilesOwnForm() {
        QCOMPARE(formatFile("\xEF\xBB\xBFSTART 1\r\n", {"--write"}).exitCode, 0);
        QCOMPARE(bytes(), "\xEF\xBB\xBF        START      1\r\n");
        QCOMPARE(formatFile("; \xE4\xE0\nSTART 1\n", {"--write", "--encoding", "windows-1251"}).exitCode, 0);
        QCOMPARE(bytes(), "; \xE4\xE0\n        START      1\n");
    }

    void neverLosesUndecodedBytes() {
        const auto result = formatFile("; \xE4\xE0\nSTART 1\n", {"--write"});
        QCOMPARE(result.exitCode, 2);
        QVERIFY(result.errors.contains("--encoding"));
        QCOMPARE(bytes(), "; \xE4\xE0\nSTART 1\n");
    }

    void refusesASyntaxError() {
        const auto result = formatFile("SIEZE Desk\nSTART 1\n", {"--write"});
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.errors.contains("model.gps:1:1: error"));
        QCOMPARE(bytes(), "SIEZE Desk\nSTART 1\n");
    }

    void keepsTheMeaningOfAContainer() {
        const auto result = formatFile(QByteArray("\xd3\x07\0\0", 4) + QByteArray(9616, 0) +
                                           R"({\rtf1\ansi GENERATE 10, 3\par ADVANCE RN2,1\par})" + '\0',
                                       {});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.output, ";@generator world\n        GENERATE   10,,3\n        ADVANCE    RN2,1\n");
        QCOMPARE(result.errors.count("[meaning-kept]"), 2);
    }

    void namesAMissingFile() {
        const auto result = test::runGpss({"fmt", "absent.gps"}, folder_.path());
        QCOMPARE(result.exitCode, 2);
        QVERIFY(result.errors.contains("absent.gps"));
    }

private:
    test::ProgramResult formatFile(const QByteArray& content, const QStringList& options) {
        test::writeFile(folder_.filePath("model.gps"), content);
        return test::runGpss(QStringList{"fmt", "model.gps"} + options, folder_.path());
    }
    [[nodiscard]] QByteArray bytes() const { return test::readFile(folder_.filePath("model.gps")); }

    QTemporaryDir folder_;
};
GPSS_TEST(FmtTest)

} // namespace gpss

#include "fmt_test.moc"
