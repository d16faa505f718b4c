#include "engine/driver/model_checks.h"
#include "engine/source/container.h"
#include "engine/source/message_text.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <algorithm>

namespace gpss {

class StrictTest : public QObject {
    Q_OBJECT

    static QStringList warningsOf(const SourceFile& source, const char* code = "not-gpss-world",
                                  bool isStrict = true) {
        const ModelOptions options{.isStrict = isStrict};
        QStringList causes;
        for (const Diagnostic& each : diagnosticsOf(translateModel(source, options), options)) {
            if (each.severity == Severity::Error || std::string_view(each.message.code) == code)
                causes << severityName(each.severity) + ": " + causeOf(each.message);
        }
        return causes;
    }

private slots:
    void warnsOfWhatGpssWorldRefuses_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString& lines, const char* cause) {
            QTest::newRow(qPrintable(lines.left(40).simplified())) << lines << cause;
        };
        row("SEIZE Касса\nRELEASE Касса", "name Касса");
        row("Count ADVANCE 1", "keywords");
        row("QUEUE Q", "keywords");
        row("SAVEVALUE Max,1", "keywords");
        row("PROCEDURE Own(Value) RETURN Value;", "keywords");
        row("SEIZE " + QString(201, u'A'), "too long");
        row("Size EQU 2\nDesks STORAGE Size", "operand A of STORAGE");
        row("Desks STORAGE (2)", "operand A of STORAGE");
        row("Runs EQU 2\nSTART Runs", "operand A of START");
        row("Seed EQU 2\nRMULT 5,Seed", "operand B of RMULT");
        row("Wide EQU 2\nStay TABLE M1,1,Wide,5", "operand C of TABLE");
        row("Rows EQU 2\nCost MATRIX ,Rows,2", "operand B of MATRIX");
        row("INITIAL X1,(2+3)", "operand B of INITIAL");
        row("PRIORITY 1.5", "operand A of PRIORITY");
        row("LINK Shelf,Due", "operand B of LINK");
        row("Cost MATRIX ,2,2\nADVANCE MX$Cost(X1,1)", "index of MX");
        row("ADVANCE X$1", "after $");
        row("ADVANCE Z1", "Z1");
        row("Top EQU 5\nSize FUNCTION P1,C2\n0,0/Top,1", "X values");
        row("Size FUNCTION P1,L2\n,5/,8", "X value of every");
        row("Size FUNCTION P1,D2\n1,5/\n2,8", "only between");
        row("ADVANCE\u00A05", "U+00A0");
        row("ADVANCE (5\u20132)", "U+2013");
        row("ADVANCE (1" + QString("+1").repeated(130) + ')', "250");
        row("ADVANCE 5,2 ;@draws 4", ";@draws");
        row(";@generator modern", ";@generator modern");
        row(";@ties fifo", ";@ties fifo");
        row(";@scheduler scan", ";@scheduler scan");
        row("OPEN \"out.txt\"\nWRITE 5", "CLOSE");
        row("OPEN \"in.txt\"\nREAD 1", "data files");
        row("PROCEDURE Own() DoCommand(\"RESET\");", "EXPERIMENT");
        row("Level EQU 1\nLevel INTEGRATE (2)", "integrates");
        row("ASSIGN 1,2\nADVANCE RN*1", "computed");
    }

    void warnsOfWhatGpssWorldRefuses() {
        QFETCH(QString, lines);
        QFETCH(QString, cause);
        const SourceFile model{"", ";@dialect world\nGENERATE 5\n" + lines + "\nTERMINATE 1\n"};
        const QStringList warnings = warningsOf(model);
        QVERIFY2(warnings.size() == 1 && warnings.front().startsWith("warning") &&
                     warnings.front().contains(cause),
                 qPrintable(warnings.join('\n')));
        QCOMPARE(warningsOf(model, "not-gpss-world", false), QStringList());
    }

    void isSilentOnWhatGpssWorldRuns() {
        const QString text =
            "* Банк — «модель»\nSIMULATE\nTab TABLE M1,-1.5,.5,10\nCost MATRIX ,2,2\nRow EQU 1\n"
            "PROCEDURE Twice(Arg) BEGIN /* два —\n раза — */ RETURN 2#Arg; END;\n"
            "Size FUNCTION RN1,D2 ; размер — в штуках\n.5,1/1,Row\n"
            "010 GENERATE 8 4 ; вход — «раз»\nASSIGN 1,\"да — нет\"\nASSIGN 2,1\n"
            "Term ADVANCE (Twice(Exponential(1,0,MX$Cost(Row,P2)+1)))\nTRANSFER,Out\n"
            "Out LINK Shelf,FIFO,A2\nA2 TERMINATE 0\nRMULT ,5\nSTART 1,NP\n";
        QCOMPARE(warningsOf({"", text}), QStringList());
    }

    void anotherDialectIsNamedWithWhatGpssWorldRefusesInIt() {
        const QStringList warnings = warningsOf({"", " SIMULATE\n INTEGER &I\n GENERATE 5\n TERMINATE 1\n"});
        QCOMPARE(warnings.size(), 2);
        QVERIFY(warnings[0].contains("GPSS/H") && warnings[1].contains("INTEGER"));
    }

    void includedFilesAreCheckedToo() {
        const QTemporaryDir folder;
        test::writeFile(folder.filePath("part.gps"), "ADVANCE\u00A05");
        const QStringList warnings =
            warningsOf({folder.filePath("m.gps"), "GENERATE 5\nINCLUDE \"part.gps\"\nTERMINATE"});
        QCOMPARE(warnings.size(), 2);
        QVERIFY(warnings[0].contains(".txt") && warnings[1].contains("U+00A0"));
    }

    void otherStreamsInTheSettingsGetAWarning() {
        SourceFile model{.text = "GENERATE 5\nTERMINATE",
                         .fromContainer = true,
                         .containerSettings = defaultContainerSettings()};
        QCOMPARE(warningsOf(model, "settings-ignored", false), QStringList());
        model.containerSettings[6362 + 110] = 7;
        QVERIFY(warningsOf(model, "settings-ignored", false).value(0).contains("1, 7, 1 and 1"));
    }
};
GPSS_TEST(StrictTest)

} // namespace gpss

#include "strict_test.moc"
