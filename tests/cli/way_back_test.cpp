// convert, check --strict, run --against and run --set.

#include "engine/source/container.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace gpss {

class WayBackTest : public QObject {
    Q_OBJECT

    /// The model whose report is tests/engine/report/shop.txt.
    static QByteArray shop() {
        return "Desks STORAGE 2\nStay TABLE M1,10,5,4\nGENERATE 6,3\nQUEUE Hall\nENTER Desks\nDEPART Hall\n"
               "ADVANCE 10,4\nLEAVE Desks\nPay SEIZE Till\nADVANCE 3\nRELEASE Till\nSAVEVALUE Sold+,1\n"
               "TABULATE Stay\nTERMINATE 1\nSTART 20\n";
    }
    static QString shopReport() {
        return QString::fromUtf8(test::readFile(test::sourcePath("tests/engine/report/shop.txt")))
            .replace("Workbench", "World");
    }
    static QByteArray asGpr(const QString& text) {
        return encodeContainer(text, QByteArray("\x43\x1F", 2) + QByteArray(3256, '\0'));
    }

    void put(const QString& name, const QByteArray& bytes) { test::writeFile(folder_.filePath(name), bytes); }
    [[nodiscard]] QByteArray bytesIn(const QString& name) const {
        return test::readFile(folder_.filePath(name));
    }
    [[nodiscard]] test::ProgramResult gpss(const QString& words) const {
        return test::runGpss(words.split(' '), folder_.path());
    }
    test::ProgramResult against(const QByteArray& report, const QByteArray& model = shop()) {
        put("m.gps", model);
        put("r.gpr", report);
        return gpss("run m.gps --against r.gpr");
    }

    QTemporaryDir folder_;

private slots:
    void aStringWithOuterBlanksAgreesWithItsReport() {
        const QByteArray model = "GENERATE 1\nSAVEVALUE Note,\" Total: \"\nTERMINATE 1\nSTART 1\n";
        put("m.gps", model);
        const QByteArray report = gpss("run m.gps").output.toUtf8();
        QCOMPARE(against(report, model).exitCode, 0);
        QVERIFY(against(QByteArray(report).replace("Total", "Sum"), model).exitCode != 0);
    }

    void convertingThereAndBackKeepsTheFigures() {
        put("m.gps", "; Банк\nGENERATE 10, 3\nADVANCE RN2\nTERMINATE 1\nSTART 50\n");
        const QString report = gpss("run m.gps").output;
        QVERIFY(report.contains("END TIME"));
        for (const char* kind : {"world", "text"}) {
            const auto result = gpss(QString("convert m.gps m.gps --to ") + kind);
            QCOMPARE(result.exitCode, 0);
            QCOMPARE(result.errors.count("[meaning-kept]"), kind[0] == 'w' ? 2 : 0);
            QCOMPARE(bytesIn("m.gps").contains("{\\rtf1"), kind[0] == 'w');
            QCOMPARE(gpss("run m.gps").output, report);
        }
        QVERIFY(bytesIn("m.gps").contains("; Банк\nGENERATE 10,3\n"));
    }

    void aContainerKeepsItsSettings() {
        QByteArray settings = defaultContainerSettings();
        settings[6362 + 114] = 5;
        put("m.gps", encodeContainer("generate 5\n", settings));
        QCOMPARE(gpss("convert m.gps out.gps --to world").exitCode, 0);
        QVERIFY(bytesIn("out.gps").startsWith(settings));
        QCOMPARE(gpss("fmt m.gps --write").exitCode, 0);
        QCOMPARE(bytesIn("m.gps"), encodeContainer("        generate   5\n", settings));
        QVERIFY(gpss("convert m.gps out.gps --to text").errors.contains("settings"));
        QVERIFY(bytesIn("out.gps").startsWith("; GPSS World's settings: random streams 1 1 5 1\n"));
    }

    void textIsWrittenInTheChosenEncoding() {
        put("m.gps", ";é\r\n");
        QCOMPARE(gpss("convert m.gps out.gps --to text --to-encoding ISO-8859-1").exitCode, 0);
        QCOMPARE(bytesIn("out.gps"), ";\xE9\r\n");
        QCOMPARE(
            gpss("convert out.gps out.gps --encoding ISO-8859-1 --to text --to-encoding UTF-16LE").exitCode,
            0);
        QCOMPARE(bytesIn("out.gps"), QByteArray::fromHex("fffe3b00e9000d000a00"));
    }

    void aFailedConversionLeavesTheOldFile_data() {
        QTest::addColumn<QByteArray>("model");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        const QByteArray greek = "START 1\n; λ\n";
        QTest::newRow("a character") << greek << "out.gps --to text --to-encoding ISO-8859-1"
                                     << "(U+03BB) of line 2";
        QTest::newRow("an encoding") << greek << "out.gps --to text --to-encoding klingon" << "klingon";
        QTest::newRow("a container's encoding")
            << greek << "out.gps --to world --to-encoding UTF-8" << "plain text";
        QTest::newRow("a folder") << greek << "out.gps/m.gps --to world" << "no folder";
        QTest::newRow("undecoded") << QByteArray("; \xE4\xE0\n") << "out.gps --to world" << "--encoding";
    }

    void aFailedConversionLeavesTheOldFile() {
        QFETCH(QByteArray, model);
        QFETCH(QString, words);
        QFETCH(QString, cause);
        put("m.gps", model);
        put("out.gps", "old");
        const auto result = gpss("convert m.gps " + words);
        QCOMPARE(result.exitCode, 2);
        QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
        QCOMPARE(bytesIn("out.gps"), "old");
    }

    void strictAddsItsWarnings() {
        put("m.gps", "GENERATE 5\nSAVEVALUE Итог,1\nTERMINATE 1\n");
        QVERIFY(!gpss("check m.gps").errors.contains("not-gpss-world"));
        for (const char* words : {"check --strict m.gps", "convert m.gps out.gps --to world"}) {
            const auto result = gpss(words);
            QCOMPARE(result.exitCode, 0);
            QVERIFY(result.errors.contains(QRegularExpression(R"(:2:11: warning: .*\[not-gpss-world\])")));
        }
    }

    void aReportIsIdenticalInAnyForm_data() {
        QTest::addColumn<QByteArray>("report");
        const auto row = [](const char* name, const QString& text) { QTest::newRow(name) << text.toUtf8(); };
        QTest::newRow("gpr") << asGpr(shopReport());
        row("text", shopReport());
        row("tabs and CR LF", shopReport().replace(QRegularExpression(" +"), "\t").replace("\n", "\r\n"));
        row("no empty lines", shopReport().replace(QRegularExpression("\n+"), "\n"));
        row("double spacing", shopReport().replace("\n", "\n\n").replace(' ', QChar::Nbsp));
        row("decimal commas", shopReport().replace(QRegularExpression(R"((\d)\.(\d))"), R"(\1,\2)"));
        row("words around",
            "Lab 2, variant 14\n```\n" + shopReport() + "```\nThe till was busy for 44 % of the time.");
        row("no title", shopReport().mid(shopReport().indexOf("START TIME")));
        row("no FEC", shopReport().left(shopReport().indexOf("FEC XN")));
        row("among others", shopReport().replace("134.899", "135.000") + shopReport());
    }

    void aReportIsIdenticalInAnyForm() {
        QFETCH(QByteArray, report);
        const auto result = against(report);
        QVERIFY2(result.exitCode == 0, qPrintable(result.output + result.errors));
        QVERIFY(result.output.contains("identical to GPSS World's report"));
        QVERIFY(result.output.contains("Facilities, Queues, Storages"));
        QCOMPARE(result.output.contains("has none: Future events chain"), !report.contains("FEC"));
    }

    void theFiguresThatDifferAreNamed() {
        auto result = against(shopReport().replace("0.445", "0.446").toUtf8());
        QCOMPARE(result.exitCode, 4);
        QVERIFY(result.output.contains("Differences: 1."));
        QVERIFY(result.output.contains("Facilities, TILL, UTIL.: 0.446 in the report, 0.445 in the run"));

        result = against(asGpr(shopReport()), shop().replace("ADVANCE 3", "ADVANCE 2"));
        QCOMPARE(result.exitCode, 4);
        QVERIFY(result.output.contains("TILL, AVE. TIME: 3.000 in the report, 2.000 in the run"));

        result = against(asGpr(shopReport()), shop().replace("Sold", "Paid"));
        QVERIFY(result.output.contains("Savevalues, PAID: no such row in the report"));
    }

    void aBadReportIsNeverIdentical_data() {
        QTest::addColumn<QByteArray>("report");
        QTest::addColumn<QString>("cause");
        const QByteArray text = shopReport().toUtf8();
        QTest::newRow("empty") << QByteArray() << "no standard report";
        QTest::newRow("a model") << shop() << "no standard report";
        QTest::newRow("a container") << encodeContainer(shop(), defaultContainerSettings()) << "is a model";
        QTest::newRow("a picture") << QByteArray::fromHex("89504e470d0a1a0a0000000d49")
                                   << "no standard report";
        QTest::newRow("a cut gpr") << asGpr(shopReport()).chopped(100) << "cut short";
        QTest::newRow("the times alone") << text.left(text.indexOf("NAME")) << "incomplete";
        QTest::newRow("cut between sections")
            << text.left(text.indexOf("QUEUE      ", text.indexOf("UTIL."))) << "Queues";
        QTest::newRow("a spoilt figure") << QByteArray(text).replace("0.445", "0.4x5") << "0.4x5";
        QTest::newRow("a spoilt heading") << QByteArray(text).replace("FEC XN", "F?C XN") << "137.930";
        QTest::newRow("an unknown section") << text + "\nGADGET SIZE\n BOLT 3 4\n" << "BOLT 3 4";
        QTest::newRow("too many") << text.repeated(201) << "limit of 200";
        QTest::newRow("too long") << text + QByteArray("1 2\n").repeated(200'000) << "limit of 200000";
    }

    void aBadReportIsNeverIdentical() {
        QFETCH(QByteArray, report);
        QFETCH(QString, cause);
        const auto result = against(report);
        QCOMPARE(result.exitCode, 2);
        QVERIFY2((result.output + result.errors).contains(cause), qPrintable(result.output + result.errors));
        QVERIFY(!result.output.contains("identical"));
    }

    void everySectionOfOurOwnReportsIsRead() {
        const QByteArray model =
            "Cost MATRIX ,2,2\nGENERATE 5\nASSIGN 1,2\nASSIGN 2,3\nASSIGN A_long_name,\"a b\"\n"
            "JOIN Crew\nJOIN Sizes,4\nLOGIC S Door\nMSAVEVALUE Cost,2,1,1.5\nSAVEVALUE Note,\"x y\"\n"
            "SPLIT 1,Keep\nADVANCE 7\nTERMINATE 1\nKeep LINK Shelf,FIFO\nSTART 2\nSTART 1\n";
        put("m.gps", model);
        const QByteArray report = gpss("run m.gps").output.toUtf8();
        const auto result = against(report, model);
        QVERIFY2(result.exitCode == 0, qPrintable(result.output + result.errors));
        QCOMPARE(result.output.count("identical"), 2);
        QVERIFY(!result.output.contains("Not compared") && !result.output.contains("GPSS World"));
        QCOMPARE(against(report, QByteArray(model).replace("1.5", "2.5")).exitCode, 4);
        QCOMPARE(against(report, QByteArray(model).replace("a b", "a c")).exitCode, 4);
    }

    void theModelIsReadAsGpssWorldWould() {
        put("m.gps", encodeContainer("GENERATE 10, 3\nADVANCE RN2\nTERMINATE 1\nSTART 5\n",
                                     defaultContainerSettings()));
        const QByteArray report = gpss("run m.gps").output.toUtf8();
        QCOMPARE(against(report, ";@generator modern\nGENERATE 10, 3\nADVANCE RN2\nTERMINATE 1\nSTART 5\n")
                     .exitCode,
                 0);
        QCOMPARE(against(report, "GENERATE 10\nTERMINATE 1\n").exitCode, 2);
    }

    void aGivenValueActsAsIfItWereWritten_data() {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* setting, const char* before, const char* after) {
            QTest::newRow(setting) << setting << before << after;
        };
        row("mean=7.5", "Mean EQU 5", "Mean EQU 7.5");
        row("Desks=1", "STORAGE 2", "STORAGE 1");
        row("X$Stock=-4", "Stock,10", "Stock,-4");
        row("Share=1", "Share EQU .5", "Share EQU 1");
        row("Share=1.0", "Share EQU .5", "Share EQU 1.0");
        row("Own=2", "Own EQU 1", "Own EQU 2");
    }

    void aGivenValueActsAsIfItWereWritten() {
        QFETCH(QString, setting);
        QFETCH(QString, before);
        QFETCH(QString, after);
        const QString model =
            "Mean EQU 5\nShare EQU .5\nOwn EQU 1\nDesks STORAGE 2\nINITIAL X$Stock,10\nGENERATE Mean,2\n"
            "ENTER Desks\nADVANCE (Exponential(Own,0,6))\nLEAVE Desks\nTRANSFER Share,,Out\n"
            "SAVEVALUE Copy,X$Stock\nOut TERMINATE 1\nSTART 30\n";
        put("m.gps", QString(model).replace(before, after).toUtf8());
        const QString written = gpss("run m.gps").output;
        put("m.gps", model.toUtf8());
        QCOMPARE(gpss("run m.gps --set " + setting).output, written);
        QVERIFY(gpss("run m.gps").output != written);
    }

    void aGivenCapacityLosesItsFractionWithAWarning() {
        put("m.gps",
            "Desks STORAGE 2\nGENERATE 5\nENTER Desks\nADVANCE 7\nLEAVE Desks\nTERMINATE 1\nSTART 9\n");
        const auto given = gpss("run m.gps --set Desks=2.5");
        QVERIFY2(given.errors.contains("2.5 is cut to 2"), qPrintable(given.errors));
        QCOMPARE(given.output, gpss("run m.gps").output);
    }

    void aValueThatWouldChangeNothingIsRefused() {
        put("m.gps", "Mean EQU 5\nIdle EQU 1\nINITIAL X$Gone,1\nCLEAR\nGENERATE Mean\nADVANCE "
                     "X$Gone\nTERMINATE 1\nSTART 1");
        for (const auto& [setting, cause] : {std::pair("Maen=1", "Mean"),
                                             {"Idle=2", "Nothing in the model"},
                                             {"Gone=2", "CLEAR wipes"},
                                             {"Mean=2,5", "one number"},
                                             {"Mean", "one number"},
                                             {"Mean=1 --set MEAN=2", "twice"}}) {
            const auto result = gpss(QString("run m.gps --set ") + setting);
            QCOMPARE(result.exitCode, 2);
            QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
            QCOMPARE(result.output, "");
        }
    }
};
GPSS_TEST(WayBackTest)

} // namespace gpss

#include "way_back_test.moc"
