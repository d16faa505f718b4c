// Faulty text, and what is said about it.

#include "engine/language/words.h"
#include "engine/source/limits.h"
#include "engine/source/message_text.h"
#include "tests/engine/language/outline.h"
#include "tests/support/suite.h"

namespace gpss::test {

class FaultsTest : public QObject {
    Q_OBJECT

    using enum Dialect;

    /// `words` must be in the first message; `cured` is the text after its fix.
    static void row(Dialect dialect, const char* text, const char* faults, const char* words = "",
                    const char* cured = "") {
        QTest::newRow(qUtf8Printable(toText(rulesOf(dialect).name) + ": " + QString(text).simplified()))
            << dialect << QString(text) << QString(faults) << QString(words) << QString(cured);
    }

    static QString lastCode(const ParsedModel& model) {
        return model.diagnostics.empty() ? "" : model.diagnostics.back().message.code;
    }

private slots:
    void faults_data() {
        QTest::addColumn<Dialect>("dialect");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("faults");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cured");
        row(World, "SIEZE Desk", "unknown-verb@1:1", "SEIZE", "SEIZE Desk");
        row(World, "Go ADVANSE 5", "unknown-verb@1:4", "ADVANCE", "Go ADVANCE 5");
        row(World, "Out TERMINAT", "unknown-verb@1:5", "TERMINATE", "Out TERMINATE");
        row(World, "TSET G A,B", "unknown-verb@1:1", "TEST", "TEST G A,B");
        row(World, "Way FUNCTON RN1,D1\n1,1", "unknown-verb@1:5", "FUNCTION");
        row(World, "GEN 10", "unknown-verb@1:1", "GENERATE", "GENERATE 10");
        row(World, "Go adv 5", "unknown-verb@1:4", "ADVANCE", "Go ADVANCE 5");
        row(World, "GENERATE10", "unknown-verb@1:1", "GENERATE 10", "GENERATE 10");
        row(World, "Again:", "lone-label@1:1", "no colon");
        row(H, " Again: ; back", "lone-label@1:2", "line of its block");
        row(World, "Again:SEIZE Desk", "bad-label@1:6", "colon", "Again SEIZE Desk");
        row(H, "                  TERMINATE 1", "warning operand-as-comment@1:29", "column 25");
        row(Classic, "\t\tADVANCE\t\tFN$Work so long", "warning operand-as-comment@1:12");
        row(H, "  ADVANCE 5 ,2", "warning operand-as-comment@1:13", "blank");
        row(H, "  ADVANCE 5 2", "warning operand-as-comment@1:13", "blank");
        row(H, "  LET &M=10 + 5", "warning operand-as-comment@1:13", "+ 5 is read as a comment");
        row(H, "  ADVANCE &M * 2", "warning operand-as-comment@1:14", "no blanks");
        row(H, "  ADVANCE 10,&M /2  half of it", "warning operand-as-comment@1:17");
        row(H, "  ADVANCE 10 + MEAN", "warning operand-as-comment@1:14");
        row(Classic, "1 VARIABLE X1 - 5", "warning operand-as-comment@1:15");
        row(Classic, "1 VARIABLE X1 * (X2 + 1)", "warning operand-as-comment@1:15");
        row(Classic, "1 BVARIABLE Q1 'G' 5", "warning operand-as-comment@1:16");
        row(World, "Alone", "lone-label@1:1");
        row(World, "0,0/1,1", "stray-points@1:1");
        row(World, "S\u0415IZE Desk", "cyrillic-keyword@1:1", "Cyrillic", "SEIZE Desk");
        row(H, "  REALLO\u0421ATE COM,1", "warning cyrillic-keyword@1:3");
        row(H, "  PREEPT 1", "warning misspelt-verb@1:3", "PREEMPT", "  PREEMPT 1");
        row(World, "TEST \u0415 1,1", "cyrillic-keyword@1:6", "Cyrillic", "TEST E 1,1");
        row(World, "ADVANCE \u0425$A", "cyrillic-keyword@1:9", "Cyrillic", "ADVANCE X$A");
        row(World, "F_ FUNCTION P1,\u04211\n1,1", "cyrillic-keyword@1:16");
        row(World, "TRANSFER \u0412OTH,A,B", "cyrillic-keyword@1:10", "", "TRANSFER BOTH,A,B");
        row(World, "SEIZE", "missing-operand@1:1", "operand A");
        row(World, "GENERATE ,5", "missing-operand@1:1");
        row(World, "TRANSFER Next", "warning missing-operand@1:10", "comma", "TRANSFER ,Next");
        row(World, "SELECT E 1,1,4", "missing-operand@1:1", "operand D");
        row(World, "SEIZE A,B", "extra-operand@1:9", "operand B");
        row(World, "STORAGE 5", "missing-label@1:1");
        row(World, "Next: BUFFER", "bad-label@1:1", "colon", "Next BUFFER");
        row(World, "Go START 1", "needless-label@1:1");
        row(World, "TEST A,B", "missing-condition@1:1", "GE");
        row(World, "TEST >= A,B", "bad-condition@1:6", "", "TEST GE A,B");
        row(World, "PREEMPT 1,RP", "bad-keyword@1:11", "PR");
        row(World, "COUNT E 1,1,4,0,Q1", "bad-class@1:17");
        row(World, "SEIZE -1\nQUEUE 1.5", "bad-entity-number@1:7 bad-entity-number@2:7");
        row(World, "CH2 FUNCTION P1,D1\n1,1\nADVANCE FN$CH2", "attribute-as-name@1:1 attribute-as-name@3:12",
            "CH2");
        row(World, "INITIAL Q1,5", "bad-initial@1:9");
        row(World, "TERMINATE 1 all done", "comment-without-semicolon@1:13", "comment",
            "TERMINATE 1 ; all done");
        row(World, "ADVANCE 5 стрижка", "comment-without-semicolon@1:11");
        row(World, "A EQU 5 minutes", "comment-without-semicolon@1:9", "", "A EQU 5 ; minutes");
        row(World, "ADVANCE 7 4", "warning blank-for-comma@1:11");
        row(Classic, " ADVANCE 7, 4", "warning blank-ends-operands@1:13");
        row(World, "ADVANCE 2,5,1", "decimal-comma@1:10", "2.5", "ADVANCE 2.5,1");
        row(World, "ADVANCE 0,5", "warning decimal-comma@1:10");
        row(World, "TRANSFER 0,3,A,B", "decimal-comma@1:11", "", "TRANSFER 0.3,A,B");
        row(World, "TRANSFER 0,3,A", "warning decimal-comma@1:11");
        row(H, "  GETLIST ((&A(&I),&I=1,&N))", "left-out@1:12");
        row(World, "A EQU 2,5", "decimal-comma@1:8", "", "A EQU 2.5");
        row(World, "F_ FUNCTION RN1,D2\n0,5,1/1,2", "decimal-comma@2:1");
        row(World, "ADVANCE Uniform(1,2,3)", "bare-expression@1:9", "", "ADVANCE (Uniform(1,2,3))");
        row(World, "ADVANCE P1 + 2", "bare-expression@1:12");
        row(World, "ADVANCE (2*3)", "multiplication-sign@1:11", "#", "ADVANCE (2#3)");
        row(Classic, "1 VARIABLE 2#3", "multiplication-sign@1:13", "*", "1 VARIABLE 2*3");
        row(Pc, "A VARIABLE 1+2>3", "warning pc-precedence@1:15");
        row(World, "ADVANCE (1+", "missing-value@1:12");
        row(World, "ADVANCE (1 ; wait", "missing-sign@1:11");
        row(World, "ADVANCE 5min,1e999", "bad-number@1:9 bad-number@1:14");
        row(World, "WRITE \"open", "unclosed-string@1:7");
        row(World, "ADVANCE MX$A", "matrix-subscripts@1:9");
        row(World, "ADVANCE ZZ$A", "unknown-attribute@1:9");
        row(World, "ADVANCE Q*X1", "bad-indirection@1:11");
        row(World, "Size FUNCTION RN1,D3\n.4,1/1,2", "function-points@1:19", "Size");
        row(World, "Size FUNCTION RN1,D1\n.4,1/1,2", "function-points@1:19");
        row(World, "Size FUNCTION P1,D2\n4,1/1,2", "function-order@2:5", "1 follows 4");
        row(World, "Size FUNCTION P1,L2\n1,1/3,2", "function-order@2:5");
        row(World, "Size FUNCTION RN1,D2\n.4,1/.9,2", "warning function-probabilities@2:6");
        row(World, "Size FUNCTION RN1,L1\n1,1", "function-argument@1:15");
        row(World, "Size FUNCTION P1,D1\n1,Q1", "function-value@2:3");
        row(World, "Size FUNCTION P1,Z1\n1,1", "function-type@1:18");
        row(World, "SEIZE \uFFFD\uFFFD\nBUFFER ; \uFFFD", "encoding@1:7", "--encoding");
        row(World, "LET &A=1", "other-dialect@1:1", ";@dialect h");
        row(World, "ADVANCE XH$A", "other-dialect@1:9", ";@dialect classic");
        row(World, "ADVANCE (Q(A))", "other-dialect@1:10", "GPSS/H");
        row(World, "SAVEVALUE 1,2,H", "other-dialect@1:15");
        row(World, "STORAGE S1,2/S2,3", "other-dialect@1:9");
        row(World, "1 STORAGE 2", "other-dialect@1:1");
        row(World, "GATE_NU 1", "other-dialect@1:1");
        row(Classic, " ADOPT 1", "other-dialect@1:2", "--dialect world");
        row(Pc, "ADVANCE (Normal(1,2,3))", "other-dialect@1:10");
        row(World, "PLUS (Call_Real(File,Name,1))", "native-code@1:7", "CALL_REAL");
        row(Classic, " HELP A\n JOBTAPE\n REPORT", "left-out@1:2 left-out@2:2 left-out@3:2", "HELP");
        row(Pc, "10 MOVE 1,2", "left-out@1:4", "MOVE");
        row(H, "  SAVE\n  ADVANCE RVGAMA(1,2,3)", "left-out@1:3 left-out@2:11", "SAVE");
        row(H, "  INTEGER I\n  LET A=1", "bad-ampervariable@1:11 bad-ampervariable@2:7");
        row(H, "  PUTPIC LINES=3\nonly one", "short-picture@1:3");
        row(H, "A MACRO 1\n  ENDMACRO\nB STARTMACRO", "bad-macro@1:1 bad-macro@2:3 bad-macro@3:3");
        row(Classic, " INITIAL X5-X1,2\n STORAGE SA1,2", "bad-range@1:10 bad-storage@2:10");
        row(World, "INCLUDE \"a.txt\"", "bad-include@1:9");
        row(World, ";@dialect clasic", "bad-directive@1:11", "classic", ";@dialect classic");
        row(World, ";@scheduler scan\n;@scheduler chains", "bad-directive@2:3");
        row(World, "BUFFER ;@draws 1\nADVANCE 1 ;@draws -1", "bad-directive@1:10 bad-directive@2:19");
        row(World, ";@tie fifo", "warning unknown-directive@1:3", "", ";@ties fifo");
        row(World, "PROCEDURE F() BEGIN\nA = 1\nB = ;\nX1 = 2;\nEND;\nSEIZE",
            "missing-semicolon@2:6 unexpected-text@3:5 read-only-attribute@4:1 missing-operand@6:1");
        row(World, "PROCEDURE F() BEGIN\nIF (A) BEGIN A = 1; END;\nEND;", "unexpected-text@2:8", "THEN");
        row(World, "PROCEDURE F() BEGIN\nRETURN 1;\nGENERATE 5\nSEIZE",
            "missing-end@1:15 missing-operand@4:1");
        row(World, "PROCEDURE F(\nBEGIN RETURN 1; END;\nSEIZE", "unexpected-text@2:7 missing-operand@3:1");
        row(World, "PROCEDURE F() BEGIN /* open\nEND;", "unclosed-comment@1:21");
    }

    void faults() {
        QFETCH(Dialect, dialect);
        QFETCH(QString, text);
        QFETCH(QString, words);
        QFETCH(QString, cured);
        const ParsedModel model = parseText(text, dialect);
        QTEST(faultsOf(model.diagnostics), "faults");
        const Diagnostic& first = model.diagnostics.front();
        const QString said = causeOf(first.message) + ' ' + adviceOf(first.message);
        QVERIFY2(said.contains(words), qPrintable(said));
        if (cured.isEmpty())
            return;
        QVERIFY(first.fix);
        const Span& span = first.fix->span;
        QCOMPARE(text.replace(span.column - 1, span.length, QString::fromStdString(first.fix->replacement)),
                 cured);
    }

    void aRemarkIsNotTakenForTheRestOfAnExpression() {
        for (const QString remark : {" * the wait", " - wait", " - 5 minutes", " * 2 servers", " +/- 3",
                                     " ; + 5", " *** 1", " -", "          * 2", " 'long' one"})
            QCOMPARE(faultsOf(parseText("  ADVANCE 5" + remark, H).diagnostics), "");
    }

    void deepNestingIsRefused() {
        const auto many = [](const char* text) { return QString(text).repeated(5000); };
        for (const QString& expression :
             {many("(") + "1" + many(")"), "1" + many("+1"), many("-") + "A", many("~") + "A",
              "1" + many("^1"), many("F_(") + many(")"), many("Q*") + "1"})
            QCOMPARE(lastCode(parseText("A EQU " + expression)), "nesting-limit");
        for (const char* opening : {"BEGIN ", "IF (1) THEN ", "A: "})
            QCOMPARE(lastCode(parseText("PROCEDURE F() " + many(opening))), "nesting-limit");
        QCOMPARE(lastCode(parseText("A EQU 1" + QString("+1").repeated(kMaxNesting - 1))), "");
    }

    void endlessExpansionIsRefused() {
        ParseOptions options;
        options.readInclude = [](const QString&, const SourceFile& includer) { return includer; };
        QCOMPARE(lastCode(parse({"", "INCLUDE \"a.txt\"\nINCLUDE \"a.txt\""}, options)), "include-limit");
        QCOMPARE(lastCode(parseText("A STARTMACRO\nA MACRO\n ENDMACRO\nA MACRO", H)), "include-limit");
        QString macros = "M_0 STARTMACRO\n ENDMACRO\n";
        for (int level = 1; level < 12; ++level)
            macros += QString("M_%1 STARTMACRO\n").arg(level) +
                      QString("M_%1 MACRO\n").arg(level - 1).repeated(9) + " ENDMACRO\n";
        QCOMPARE(lastCode(parseText(macros + "M_11 MACRO", H)), "include-limit");
        QCOMPARE(lastCode(parseText(" INITIAL X1-X2000000000,1", Classic)), "statement-limit");
    }

    void oversizedTextIsRefused() {
        QCOMPARE(lastCode(parseText("A EQU " + QString(kMaxLineLength, '1'))), "line-limit");
        QCOMPARE(lastCode(parseText(QString(" CLEAR X1-X400000\n").repeated(100), Classic)), "size-limit");
        QCOMPARE(std::ssize(parseText(QString(";@odd\n").repeated(5000)).diagnostics), kMaxSyntaxErrors);
    }

    void textThatIsNoModelIsGivenUp() {
        const ParsedModel model = parseText(QString("Dear reader, this is a letter.\n").repeated(5000));
        QCOMPARE(lastCode(model), "error-limit");
        QCOMPARE(std::ssize(model.diagnostics), kMaxSyntaxErrors + 1);
        QCOMPARE(std::ssize(model.lineKinds), 5001);
    }
};
GPSS_TEST(FaultsTest)

} // namespace gpss::test

#include "faults_test.moc"
