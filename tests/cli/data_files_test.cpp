#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <optional>

namespace gpss {

class DataFilesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    static QByteArray caseText(const QString& name) {
        return test::readFile(test::sourcePath("tests/models/cases/" + name + ".gps"));
    }
    void give(const QString& name, const QByteArray& bytes) {
        test::writeFile(folder_->filePath(name), bytes);
    }
    QByteArray bytesOf(const QString& name) { return test::readFile(folder_->filePath(name)); }
    test::ProgramResult runText(const QByteArray& model, const QStringList& options = {}) {
        give("m.gps", model);
        return test::runGpss(QStringList{"run", "m.gps"} + options, folder_->path());
    }
    /// The codes of the run's own messages, which all name the data file.
    static QString codesAbout(const test::ProgramResult& result, const QString& file) {
        QStringList codes;
        for (const QString& line : result.errors.split('\n')) {
            if (line.contains(file) && line.endsWith(']'))
                codes << line.section('[', -1).chopped(1);
        }
        return codes.join(' ');
    }
    static double lastShown(const test::ProgramResult& result) {
        return result.output.trimmed().section('\n', -1).toDouble();
    }
    static QByteArray readingModel(const QByteArray& use) {
        return "GENERATE ,,,1\nOPEN \"d.txt\"\nAgain READ 1,,Done\n" + use +
               "\nTRANSFER ,Again\nDone CLOSE\nTERMINATE 1\nSTART 1,NP\n";
    }

private slots:
    void init() { folder_.emplace(); }

    void appendingKeepsTheOldBytes_data() {
        QTest::addColumn<QByteArray>("old");
        QTest::addColumn<QByteArray>("added");
        QTest::addColumn<QStringList>("options");
        const QByteArray cp1251 = "1\n\xCF\xF0\xE8\n";
        QTest::newRow("an unnamed encoding") << cp1251 << QByteArray("x\n") << QStringList();
        QTest::newRow("a named one") << cp1251 << QByteArray("x\n")
                                     << QStringList{"--encoding", "windows-1251"};
        QTest::newRow("mixed line ends") << QByteArray("1\n2\r\n3\r") << QByteArray("x\r\n") << QStringList();
        QTest::newRow("CR alone") << QByteArray("1\r2\r") << QByteArray("x\r") << QStringList();
        QTest::newRow("no last line end") << QByteArray("1\n2") << QByteArray("\nx\n") << QStringList();
        QTest::newRow("only a mark") << QByteArray("\xEF\xBB\xBF") << QByteArray("x\r\n") << QStringList();
        QTest::newRow("UTF-16") << QByteArray("\xFF\xFE\x0A\x04\n\0", 6) << QByteArray("x\0\n\0", 4)
                                << QStringList();
    }
    void appendingKeepsTheOldBytes() {
        QFETCH(QByteArray, old);
        QFETCH(QByteArray, added);
        QFETCH(QStringList, options);
        give("cp.txt", old);
        QCOMPARE(runText(caseText("faults/append-to-cp1251"), options).errors, "");
        QCOMPARE(bytesOf("cp.txt"), old + added);
    }

    void insertingKeepsThemTooAndWritesInTheFilesEncoding() {
        give("cp.txt", "\xCF\xF0\n");
        runText("; \nGENERATE 1\nOPEN \"cp.txt\"\nWRITE \"\xE4\xE0\"\nCLOSE\nTERMINATE 1\nSTART 1,NP",
                {"--encoding", "windows-1251"});
        QCOMPARE(bytesOf("cp.txt"), "\xE4\xE0\n\xCF\xF0\n");
    }

    void aFilePastTheLimitStopsTheRun() {
        give("big.txt", QByteArray("1234567\n").repeated(2'200'000));
        const auto result = runText(caseText("faults/data-file-too-large"));
        QCOMPARE(result.exitCode, 3);
        QVERIFY(result.errors.contains("limit of 16 MB"));
    }

    void outputNeedsNoClose_data() {
        QTest::addColumn<QByteArray>("model");
        const QByteArray writing = "GENERATE ,,,1\nOPEN \"res.txt\"\nWRITE \"a\"\n";
        QTest::newRow("the end") << caseText("faults/never-closed");
        QTest::newRow("CLEAR") << writing + "TERMINATE 1\nSTART 1,NP\nCLEAR";
        QTest::newRow("EXIT") << writing + "PLUS (Exit(0))\nTERMINATE 1\nSTART 1,NP";
        QTest::newRow("an error stop") << writing + "RELEASE Desk\nTERMINATE 1\nSTART 1,NP";
        QTest::newRow("PUTPIC before an error stop")
            << QByteArray(";@dialect h\nOUT FILEDEF 'res.txt'\n GENERATE ,,,1\n BPUTPIC FILE=OUT\na\n"
                          " RELEASE DESK\n TERMINATE 1\n START 1\n END");
    }
    void outputNeedsNoClose() {
        QFETCH(QByteArray, model);
        runText(model);
        QCOMPARE(bytesOf("res.txt"), "a\r\n");
    }

    void anInterruptedRunSavesWhatItClosed() {
#ifdef Q_OS_WIN
        QSKIP("Windows has no request to end that a test could send.");
#endif
        give("m.gps", "GENERATE 1,,,300\nOPEN \"o.txt\"\nWRITE AC1\nCLOSE\nTERMINATE\n"
                      "GENERATE ,,400,1\nWRITE 1,9\nAgain ADVANCE 1\nTRANSFER ,Again\nSTART 1");
        QProcess gpss;
        gpss.setWorkingDirectory(folder_->path());
        gpss.setReadChannel(QProcess::StandardError);
        gpss.start(test::programPath("gpss"), {"run", "m.gps"});
        // The warning about stream 9 shows that the last CLOSE is past.
        while (!gpss.peek(gpss.bytesAvailable()).contains("stream 9"))
            QVERIFY(gpss.waitForReadyRead());
        gpss.terminate();
        QVERIFY(gpss.waitForFinished());
        QCOMPARE(gpss.exitStatus(), QProcess::CrashExit);
        QCOMPARE(bytesOf("o.txt").count('\n'), 300);
    }

    void aMissingFolderIsReported() {
        const auto result = runText(caseText("faults/write-to-no-folder"));
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(codesAbout(result, "out.txt"), "no-folder");
        QVERIFY(result.errors.contains("is lost"));
    }

    void aMissingFileIsReportedAtEveryRun() {
        for (int run = 0; run < 2; ++run)
            QCOMPARE(codesAbout(runText(readingModel("SAVEVALUE Total+,P1")), "d.txt"), "no-such-file");
        const auto result = runText(caseText("faults/getlist-from-a-spreadsheet"));
        QCOMPARE(result.exitCode, 3);
        QCOMPARE(codesAbout(result, "list.txt"), "no-such-file");
    }

    void aDecimalCommaIsNamedWithItsLine() {
        give("times.txt", "5,25\n6,75\n");
        const auto result = runText(caseText("faults/decimal-comma-in-data"), {"-c", "SHOW X$Total"});
        QVERIFY(result.errors.contains("times.txt, line 1: \"5,25\" is taken to have a decimal comma"));
        QCOMPARE(lastShown(result), 12);
    }

    void readTakesNumbers_data() {
        QTest::addColumn<QByteArray>("use");
        QTest::addColumn<QByteArray>("data");
        QTest::addColumn<double>("total");
        QTest::addColumn<QString>("codes");
        const auto row = [](const char* name, const char* use, const char* data, double total,
                            const char* codes) {
            QTest::newRow(name) << QByteArray(use) << QByteArray(data) << total << codes;
        };
        const char* sum = "SAVEVALUE Total+,P1";
        const char* second = "SAVEVALUE Total+,(Word(P1,2))";
        row("quotes, a minus, empty cells", sum, "\"5.5\"\n\u22122\n1;;\n3,\n", 7.5, "");
        row("thousands", sum, "1\u00A0500\n\"1,000.5\"\n", 2500.5, "");
        row("a remark", sum, "12 apples\n3 ; of line 2\n", 15, "");
        row("a title", sum, "Time\n5\n", 5, "not-a-number");
        row("a blank line", sum, "5\n\n", 5, "not-a-number");
        row("columns", sum, "1,12.5\n", 1, "unused-numbers");
        row("a time", sum, "12:30\n", 12, "partial-number");
        row("undecoded letters", sum, "5 \xEC\xE8\xED\n", 5, "encoding");
        row("words by commas", second, "1,12.5,7\n2,3\n", 15.5, "");
        row("words by semicolons", second, "Ann Lee;12,5\n", 12.5, "decimal-comma");
        row("a word that is no number", second, "1,n/a\n2,3\n", 3, "not-a-number");
        row("a minus after the number", second, "1;7-\n", 7, "partial-number");
        row("words by tabs", second, "1\t\u22124\n", -4, "");
        row("an empty cell between tabs", second, "1\t2\t3\n4\t\t6\n", 2, "not-a-number");
        row("the cell after it", "SAVEVALUE Total+,(Word(P1,3))", "1\t2\t3\n4\t\t6\n", 9, "not-a-number");
        row("an empty first cell", sum, "1\t2\n\t5\n", 1, "unused-numbers not-a-number");
        row("tabs that align", second, "1\t\t2\n10000000\t6\n3\t\t4\n", 12, "");
        row("a sum of words", sum, "Mon,5\nTue,6\n", 0, "not-a-number");
        row("a product of words", "SAVEVALUE Total,(2#Word(P1,2))", "5,Mon\n6,Tue\n", 0, "not-a-number");
        row("words that are only kept", "SAVEVALUE Day,P1\nSAVEVALUE Total+,1", "Mon\nTue\n", 2, "");
        row("lines used as text", "SAVEVALUE Total+,(Length(P1))", "Time\n5,25\n", 8, "");
    }
    void readTakesNumbers() {
        QFETCH(QByteArray, use);
        QFETCH(QByteArray, data);
        QFETCH(double, total);
        QFETCH(QString, codes);
        give("d.txt", data);
        const auto result = runText(readingModel(use), {"-c", "SHOW X$Total"});
        QCOMPARE(codesAbout(result, "d.txt"), codes);
        QCOMPARE(lastShown(result), total);
    }

    void aContainerReadsAsGpssWorldDoes_data() {
        QTest::addColumn<QByteArray>("use");
        QTest::addColumn<QByteArray>("data");
        QTest::addColumn<double>("total");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* use, const char* data, double total, const char* said) {
            QTest::newRow(QByteArray(data).simplified().constData())
                << QByteArray(use) << QByteArray(data) << total << said;
        };
        const char* sum = "SAVEVALUE Total+,P1";
        const char* second = "SAVEVALUE Total+,(Word(P1,2))";
        row(sum, "561,5411\n2,5", 563,
            R"(line 1: "561,5411" has a decimal comma, so GPSS World reads it as 561 and drops ",5411")");
        row(second, "1 2,5", 2, R"(drops ",5")");
        row(second, "1;2", 0, R"(column 2 holds "2", but GPSS World reads 0)");
        row(sum, "\"7\"", 0, R"(column 1 holds "7", but GPSS World reads 0)");
        row(second, "1 2.5\n3\t4,0", 6.5, "");
    }
    void aContainerReadsAsGpssWorldDoes() {
        QFETCH(QByteArray, use);
        QFETCH(QByteArray, data);
        QFETCH(double, total);
        QFETCH(QString, said);
        give("d.txt", data);
        const auto result =
            runText(R"({\rtf1 )" + readingModel(use).replace("\n", "\\par ") + '}', {"-c", "SHOW X$Total"});
        QCOMPARE(lastShown(result), total);
        QVERIFY2(said.isEmpty() ? result.errors.isEmpty() : result.errors.contains(said),
                 qPrintable(result.errors));
        // As plain text, the model keeps that reading by a directive.
        QVERIFY(test::runGpss({"fmt", "m.gps"}, folder_->path()).output.contains(";@data world"));
    }

    void aTitleThatTheModelSkipsGetsNoWarning() {
        give("d.txt", "Time\n5\n");
        for (const char* skip : {"READ 1\nAgain", "READ Title\nAgain", "SEEK 2\nAgain"})
            QCOMPARE(runText(readingModel("SAVEVALUE Total+,P1").replace("\nAgain", QByteArray("\n") + skip))
                         .errors,
                     "");
    }

    void getlistTakesSpreadsheets_data() {
        QTest::addColumn<QByteArray>("data");
        QTest::addColumn<QString>("codes");
        const auto row = [](const char* name, const char* data, const char* codes) {
            QTest::newRow(name) << QByteArray(data) << codes;
        };
        row("commas", "1,12.5,1500\n2,7.25,2200\n3,4.5,1800\n", "");
        row("commas and blanks", "1, 12.5, 1500\n2, 7.25, 2200\n\n3, 4.5, 1800,\n,,\n", "");
        row("tabs", "1\t12.5\t1 500\n2\t7.25\t2200\n3\t\t4.5\t1800\n", "");
        row("quotes", "\"1\",\"12.5\",\"1,500.0\"\n\u22122,7.25,2200\n3,4.5,1.8E+03\n", "");
        row("semicolons", "1;12,5;1500\n2;7,25;2200\n3;4,5;1800\n", "decimal-comma");
        row("thousands by commas", "1,12.5,\"1,500\"\n2,7.25,\"2,200\"\n3,4.5,\"1,800\"\n", "");
        row("thousands by points", "1;12,5;1.500\n2;7,25;2.200\n3;4,5;1.800\n", "decimal-comma");
        row("blanks", "1 12,5 1500\n2 7,25 2200\n3 4,5 1800\n", "decimal-comma");
        row("titles", "Run 7\nNo,Time,Cost\n1,12.5,1500\n2,7.25,2200\n3,4.5,1800\n", "title-row");
        row("one more column", "1,12.5,1500,9\n2,7.25,2200,9\n3,4.5,1800,9\n", "unused-numbers");
    }
    void getlistTakesSpreadsheets() {
        QFETCH(QByteArray, data);
        QFETCH(QString, codes);
        give("list.txt", data);
        const auto result = runText(caseText("faults/getlist-from-a-spreadsheet"));
        QCOMPARE(result.output.simplified(), "rows 3 sum 5524.25");
        QCOMPARE(codesAbout(result, "list.txt"), codes);
    }

    void getlistStopsAtACellWithNoNumber() {
        for (const char* data :
             {"1,2,3\n4,,6\n", "1,2,3\n4,n/a,6\n", "1;2;3\n4;5;\n7;8;9\n", "1,2,3\n4,,\n7,8,9\n",
              "1\t2\t3\n4\t5\t\n7\t8\t9\n", "1\t2\t3\t0\n4\t\t6\t0\n"}) {
            give("list.txt", data);
            const auto result = runText(caseText("faults/getlist-from-a-spreadsheet"));
            QCOMPARE(result.exitCode, 3);
            QVERIFY(result.errors.contains("list.txt, line 2: GETLIST needs a number"));
        }
    }

    void getlistReadsTextIntoWhatIsDeclaredForIt() {
        give("d.txt", "\"Lee, Ann\",Bob Roe,2.5\n");
        const auto result = runText(";@dialect h\n VCHAR*9 &A,&B(2)\n INTEGER &N\nIN FILEDEF 'd.txt'\n"
                                    " GETLIST FILE=IN,(&A,&B(1),&N)\n PUTPIC (&A,&B(1),&N)\n*|*|*\n END");
        QCOMPARE(result.output.trimmed(), "Lee, Ann|Bob Roe|2");
        QCOMPARE(codesAbout(result, "d.txt"), "lost-fraction");
    }

    void aStreamKeepsItsFirstCode() {
        const auto result = runText(caseText("manual/stream-codes"),
                                    {"-c", R"-(SHOW PolyCatenate(X1," ",X2," ",X3," ",X4," ",X5))-"});
        QVERIFY(result.output.endsWith("\"10 22 32 51 43\"\n"));
    }

    void aBlankNamesNoFile() {
        const auto result = runText(caseText("manual/contradictory/open-blank"), {"-c", "SHOW X1"});
        QVERIFY(result.output.endsWith("\"none\"\n"));
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files), QStringList{"m.gps"});
    }

    void streamsShareAFileThatTheyOnlyRead() {
        give("d.txt", QByteArray("123456789\n").repeated(100'000));
        QCOMPARE(runText(caseText("faults/many-streams")).exitCode, 0);
    }

    void streamsStopAtTheirLimit() {
        const auto result =
            runText("GENERATE 1\nOPEN \"\"\nSEEK 900000000\nWRITE 1,,,OFF\nTERMINATE 1\nSTART 1");
        QCOMPARE(result.exitCode, 3);
        QVERIFY(result.errors.contains("limit of 256 MB"));
    }

    void endlessPutpicStops() {
        const auto result = runText(caseText("faults/endless-putpic"));
        QCOMPARE(result.exitCode, 3);
        QVERIFY(result.errors.contains("limit of 2000000 lines"));
    }
};
GPSS_TEST(DataFilesTest)

} // namespace gpss

#include "data_files_test.moc"
