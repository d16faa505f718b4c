// Models that are easily misread, and the advice that they get.

#include "engine/analysis/mistakes.h"
#include "engine/language/parser.h"
#include "tests/models/model_run.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

namespace gpss::test {
namespace {

SourceFile readingCase(const QString& name) {
    return readSource(sourcePath("tests/models/cases/" + name + ".gps"));
}

/// The errors and warnings, one to a line.
QString complaintsAbout(const SourceFile& source) {
    const ParsedModel model = parse(source);
    QStringList found;
    for (const Diagnostic& each : withMistakes(model, model.diagnostics)) {
        if (each.severity != Severity::Note)
            found << textOf(each).simplified();
    }
    return found.join('\n');
}

QString numberedFromOne(const QString& text) {
    QStringList lines = text.split('\n');
    for (qsizetype index = 0; index < lines.size(); ++index)
        lines[index].prepend(QString::number(index + 1).rightJustified(3) + "  ");
    return lines.join('\n');
}

} // namespace

class MisreadingTest : public QObject {
    Q_OBJECT

private slots:
    void functionsTakeNamesAndExpressionsForX_data() {
        QTest::addColumn<QString>("text");
        for (const char* name : {"faults/function-with-named-x", "manual/function-x-expression"})
            QTest::newRow(name) << readingCase(name).text;
        const auto row = [](const char* name, const QString& function) {
            QTest::newRow(name) << function + "\nLow EQU 1\nHigh EQU 2\n GENERATE 5,,,1\n ASSIGN 1,2\n"
                                              " ADVANCE FN$Work\n TERMINATE 1\n START 1";
        };
        row("a line each", "Work FUNCTION P1,D2\nLow,4\n; between\nHigh,7");
        row("after a number", "Work FUNCTION P1,E3\n0,1/Low+1,(3+4)/High#2,9");
        row("blanks in an expression", "Work FUNCTION P1,D2\nHigh - 1,4/High,7");
        QTest::newRow("names with no EQU")
            << "Work FUNCTION P1,D2\nNear,4/Far,7\n GENERATE 5,,,1\n ASSIGN 1,Far\n"
               " ADVANCE FN$Work\n TERMINATE 1\n START 1";
        row("a list", "Work FUNCTION P1,M2\nLow,4/High,7");
        row("continuous", "Work FUNCTION P1,C2\nLow,4/(High+1),10");
        row("random", "Work FUNCTION RN1,D2\n(Low-1),4/Low,7");
        row("numbered", "10 Work FUNCTION P1,D2\n20 Low,4\n30 2,7");
        row("blanks for commas", "1 Work FUNCTION P1,D2\n2 7/3 9");
    }
    void functionsTakeNamesAndExpressionsForX() {
        QFETCH(QString, text);
        QCOMPARE(parse({"", text}).dialect, Dialect::World);
        QCOMPARE(complaintsAbout({"", text}), "");
        const ModelRun run({"", text});
        QCOMPARE(run.failureText(), "");
        QCOMPARE(run.numberOf("AC1"), 12);
    }

    void computedXsMustBeInOrder() {
        const ModelRun run({"", "Low EQU 5\nWork FUNCTION C1,D2\nLow,4/2,7\n GENERATE 1\n ADVANCE FN$Work\n"
                                " TERMINATE 1\n START 1"});
        QVERIFY2(run.failureText().contains("out of order"), qPrintable(run.failureText()));
    }

    void correctModelsGetNoWarning() {
        QCOMPARE(complaintsAbout(readingCase("faults/false-never-ends")), "");
        QCOMPARE(complaintsAbout(readingCase("faults/getlist-from-a-spreadsheet")), "");
    }

    void commentsOnCardsGetNoWarning() {
        const QString start = ";@dialect h\n GENERATE 5  customers, 2 an hour\n";
        QCOMPARE(complaintsAbout({"", start + " ADVANCE                    a pause\n TERMINATE 1"}), "");
        QCOMPARE(complaintsAbout({"", start + " OPERCOL 40\n                    TERMINATE 1"}), "");
    }

    void adviceFitsTheFault() {
        const QString warnings = complaintsAbout(readingCase("faults/advice-in-warnings"));
        QVERIFY2(warnings.contains("Write P1") && warnings.contains("RETURN Lathe"), qPrintable(warnings));
        QVERIFY(!warnings.contains("EQU") && !warnings.contains("RELEASE"));
        const QString errors = complaintsAbout(readingCase("faults/advice-on-verbs"));
        QVERIFY2(errors.contains("GENERATE?") && errors.contains("no colon"), qPrintable(errors));
        QVERIFY(!errors.contains("comment"));
        QVERIFY(complaintsAbout(readingCase("faults/show-below-start")).contains("-c 'SHOW X$Count'"));
    }

    void switchedSignsAreRefusedByName() {
        for (const char* operand : {"(2*P1)", "(Q#1)"}) {
            const SourceFile saved{"", QString(" GENERATE 1\n ADVANCE %1\n TERMINATE 1").arg(operand), true};
            QVERIFY2(ModelRun(saved).failureText().contains("Switch * and #"), operand);
        }
    }

    void pastedModelsRunAsTheCleanOne() {
        const QString clean = readingCase("pasted/low-quote").text.replace(u'\u201E', ",,");
        const QString report = ModelRun({"", clean}).report();
        for (const char* name : {"line-breaks", "low-quote", "numbered-function", "soft-hyphen"}) {
            const ModelRun run({"", readingCase(QString("pasted/") + name).text});
            QCOMPARE(run.failureText(), "");
            QCOMPARE(run.report(), report);
        }
    }

    void lowQuotesStillOpenStrings() {
        const ModelRun run({"", " GENERATE „,1\n SAVEVALUE 1,„a,b“ ; „\n TERMINATE 1\n START 1"});
        QCOMPARE(run.valueOf("X1"), "\"a,b\"");
    }

    void numberedListingsKeepTheirDialect() {
        for (const QString& text :
             {QString("PROCEDURE Work() BEGIN\n RETURN 7;\nEND;\n GENERATE 5,,,1\n ADVANCE (Work())\n "
                      "TERMINATE 1\n START 1"),
              QString(" GENERATE 5,,,1\n ADVANCE 7\n TERMINATE 1\n START 1"),
              QString(
                  " SIMULATE\n GENERATE 5,,,1\n ADVANCE                7\n TERMINATE 1\n START 1\n END")}) {
            QCOMPARE(parse({"", numberedFromOne(text)}).dialect, parse({"", text}).dialect);
            QCOMPARE(ModelRun({"", numberedFromOne(text)}).numberOf("AC1"), 12);
        }
    }
};
GPSS_TEST(MisreadingTest)

} // namespace gpss::test

#include "misreading_test.moc"
