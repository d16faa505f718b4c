// One text, read as GPSS World's container and as plain text.

#include "engine/analysis/rewrites.h"
#include "engine/driver/dialect_guess.h"
#include "engine/driver/kinds_of_file.h"
#include "engine/driver/model_checks.h"
#include "tests/models/model_run.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace gpss::test {
namespace {

QString operandsIn(const ParsedModel& model) {
    QStringList operands;
    for (const Operand& operand : model.statements.at(0).operands)
        operands << operand.text;
    return operands.join(',');
}

} // namespace

class KindsOfFileTest : public QObject {
    Q_OBJECT

private slots:
    void aBlankAfterACommaSkipsAnOperandOnlyInAContainer() {
        SourceFile model = readSource(sourcePath("tests/models/cases/faults/blank-after-comma.gps"));
        const ModelRun plain(model);
        QCOMPARE(QString::number(plain.numberOf("AC1"), 'f', 3), "36.006");
        QCOMPARE(plain.numberOf("X$Passed"), 0);
        QCOMPARE(plain.diagnostics.size(), 2U);

        model.fromContainer = true;
        const ModelRun container(model);
        QCOMPARE(container.numberOf("AC1"), 23);
        QCOMPARE(container.numberOf("X$Passed"), 3);
        QCOMPARE(container.diagnostics.size(), 2U);
    }

    void eachFixGivesTheOtherReading_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("meant");
        QTest::addColumn<QString>("inWorld");
        const auto row = [](const char* line, const char* meant, const char* inWorld) {
            QTest::newRow(line) << line << meant << inWorld;
        };
        row("GENERATE 8,\t 4 ;a, b", "8,4", "8,,4");
        row("GENERATE 8,4, 2", "8,4,2", "8,4,,2");
        row("GENERATE 8, 4, 2", "8,4,2", "8,,4,,2");
        row("GENERATE (Uniform(1, 2, 3)), 1", "(Uniform(1, 2, 3)),1", "(Uniform(1, 2, 3)),,1");
        row("TRANSFER SIM, Next", "SIM,Next", "SIM,,Next");
        row("TRANSFER .5,Here, There", ".5,Here,There", ".5,Here,,There");
        row("SPLIT 1, Copy", "1,Copy", "1,,Copy");
        // Nothing can be skipped in these, so both kinds of file mean the same.
        row("GENERATE ,,, 1", ",,,1", ",,,1");
        row("ADVANCE 7, 4", "7,4", "7,4");
        row("ASSIGN 1, 5", "1,5", "1,5");
        row("TEST E P1, 2", "P1,2", "P1,2");
        row("GENERATE 9, ,3", "9,,3", "9,,3");
        row("RMULT 111, 222", "111,222", "111,222");
    }

    void eachFixGivesTheOtherReading() {
        QFETCH(QString, line);
        QFETCH(QString, meant);
        QFETCH(QString, inWorld);
        for (const bool isContainer : {false, true}) {
            const ParsedModel model = parse({"", line, isContainer});
            QCOMPARE(operandsIn(model), isContainer ? inWorld : meant);
            QCOMPARE(model.diagnostics.size(), 1U);
            QCOMPARE(model.diagnostics.front().severity, Severity::Warning);
            const ParsedModel fixed =
                parse({"", withEdits(line, {model.diagnostics.front().fix.value()}), isContainer});
            QCOMPARE(operandsIn(fixed), isContainer ? meant : inWorld);
            QVERIFY(fixed.diagnostics.empty());
        }
    }

    void otherBlanksGetNoWarning() {
        const QString text = "GENERATE (Uniform(1, 2, 3))\nSAVEVALUE 1,\"a, b\"\nADVANCE 1, ;c, d";
        QVERIFY(parse({"", text, true}).diagnostics.empty());
    }

    void aContainerSavedAsTextKeepsItsFigures_data() {
        QTest::addColumn<QString>("blocks");
        QTest::addColumn<int>("editCount");
        QTest::newRow("nothing to write") << "GENERATE 10,3\nADVANCE 7, 4" << 0;
        QTest::newRow("blanks") << "GENERATE 10, 3\nTRANSFER , Done\nADVANCE 5" << 2;
        QTest::newRow("streams") << "GENERATE 10,3\nADVANCE RN2" << 1;
        QTest::newRow("a computed stream") << "GENERATE 10,3\nASSIGN 1,2\nADVANCE RN*1" << 1;
        QTest::newRow("all three") << "1 GENERATE 10, 3\n2 ADVANCE RN2,0" << 3;
    }

    void aContainerSavedAsTextKeepsItsFigures() {
        QFETCH(QString, blocks);
        QFETCH(int, editCount);
        const SourceFile container{"", blocks + "\n3 Done TERMINATE 1\nSTART 20\n", true};
        const Conversion plain = convertedTo(FileKind::PlainText, container);
        QCOMPARE(std::ssize(plain.edits), editCount);
        QCOMPARE(std::ssize(plain.notes), editCount);
        const ModelRun run({"", plain.text});
        QCOMPARE(run.failureText(), "");
        QCOMPARE(run.report(), ModelRun(container).report());
        QCOMPARE(convertedTo(FileKind::PlainText, {"", container.text}).text, container.text);
    }

    void textSavedAsAContainerKeepsItsFigures_data() {
        QTest::addColumn<QString>("blocks");
        QTest::addColumn<QString>("written");
        QTest::newRow("blanks") << "GENERATE 10, 3\nTRANSFER , Done\nADVANCE 5" << "10,3\nTRANSFER ,Done";
        QTest::newRow("a blank with no room") << "GENERATE 10\nADVANCE 7 , 4" << "ADVANCE 7,4\n";
        QTest::newRow("streams") << "GENERATE 10,3\nADVANCE RN2" << "RMULT 1,";
        QTest::newRow("a stream past RMULT") << "GENERATE 10,3\nADVANCE RN9\nADVANCE RN2" << "RMULT 1,";
        QTest::newRow("a named stream, and a blank")
            << "Own EQU 8\nGENERATE (Uniform(Own, 9, 20)), 3\nADVANCE RN$Own" << ", 9, 20)),3";
        QTest::newRow("a dialect") << " SIMULATE\n INTEGER &I\n GENERATE 10,3" << ";@dialect h\n";
    }

    void textSavedAsAContainerKeepsItsFigures() {
        QFETCH(QString, blocks);
        QFETCH(QString, written);
        const SourceFile plain{"", blocks + "\nDone TERMINATE 1\n START 20\n"};
        const ModelRun original(plain);
        QCOMPARE(original.failureText(), "");
        const Conversion there = convertedTo(FileKind::Container, plain);
        QVERIFY2(there.text.contains(written), qPrintable(there.text));
        QVERIFY(!there.notes.empty());
        const SourceFile container{"", there.text, true};
        const ModelRun converted(container);
        QCOMPARE(converted.failureText(), "");
        QCOMPARE(converted.numberOf("AC1"), original.numberOf("AC1"));
        QCOMPARE(ModelRun({"", convertedTo(FileKind::PlainText, container).text}).report(),
                 converted.report());
    }

    void aComputedStreamCannotKeepItsSeedAndSaysSo() {
        const Conversion there =
            convertedTo(FileKind::Container, {"", "GENERATE 10,3\nASSIGN 1,2\nADVANCE RN*1\nTERMINATE 1"});
        QCOMPARE(there.notes.size(), 1U);
        QCOMPARE(there.notes.front().severity, Severity::Warning);
        QCOMPARE(there.notes.front().span.line, 3);
    }

    void theReadingOfDataIsKeptBothWays() {
        const QString text = "GENERATE 1\nOPEN \"in.txt\"\nREAD 1\nTERMINATE 1";
        QVERIFY(parse({"", convertedTo(FileKind::PlainText, {"", text, true}).text}).readsDataAsWorld());
        QVERIFY(!parse({"", convertedTo(FileKind::Container, {"", text}).text, true}).readsDataAsWorld());
    }

    void aChosenDialectReplacesTheDirective() {
        const Conversion there =
            convertedTo(FileKind::Container, {"", ";@dialect pc\n GENERATE 1"}, {.dialect = Dialect::H});
        const ParsedModel model = parse({"", there.text, true});
        QCOMPARE(model.dialect, Dialect::H);
        QVERIFY(!hasErrors(model.diagnostics));
    }

    void aGuessedDialectOffersGpssWorldsFigures_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("h") << " SIMULATE\n GENERATE 10,3\n ADVANCE RN2\n TERMINATE 1\n START 5\n END\n";
        QTest::newRow("pc") << "10 GENERATE 10,3\n20 TERMINATE 1\n START 5\n END\n";
        QTest::newRow("classic") << "1 GENERATE 10,3\n2 ADVANCE RN2\n3 TERMINATE 1\n START 5\n";
    }

    void aGuessedDialectOffersGpssWorldsFigures() {
        QFETCH(QString, text);
        const ModelRun guessed({"", text});
        const std::vector<Diagnostic> told = diagnosticsOf(translateModel({"", text}), {});
        const auto note = std::ranges::find_if(told, isGuessOfDialect);
        QVERIFY(note != told.end());
        QVERIFY(textOf(*note).contains("the figures depend on the dialect"));
        const QString inWorld = ModelRun({"", QString(text).remove("END"), true}).report();
        QVERIFY(guessed.report() != inWorld);
        QCOMPARE(ModelRun({"", withEdits(text, {note->fix.value()})}).report(), inWorld);
    }

    void aModelThatGpssWorldCannotRunGetsNoSuchFix() {
        for (const char* text :
             {" GENERATE RVEXPO(1,10)\n TERMINATE 1\n START 5\n",
              " GENERATE 10\n TERMINATE 1\n START 5\n JOB\n GENERATE 5\n TERMINATE 1\n START 5\n"}) {
            const std::vector<Diagnostic> told = diagnosticsOf(translateModel({"", text}), {});
            QVERIFY(isGuessOfDialect(told.at(0)));
            QVERIFY(textOf(told.front()).contains("(the figures depend on the dialect)"));
            QVERIFY(!told.front().fix);
        }
    }
};
GPSS_TEST(KindsOfFileTest)

} // namespace gpss::test

#include "kinds_of_file_test.moc"
