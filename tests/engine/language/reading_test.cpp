// Correct text, and the trees that it must give.

#include "engine/language/words.h"
#include "tests/engine/language/outline.h"
#include "tests/support/suite.h"

namespace gpss::test {

class ReadingTest : public QObject {
    Q_OBJECT

    using enum Dialect;

    static void columns() {
        QTest::addColumn<Dialect>("dialect");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
    }

    static void row(Dialect dialect, const char* text, const char* expected) {
        QTest::newRow(qUtf8Printable(toText(rulesOf(dialect).name) + ": " + QString(text).simplified()))
            << dialect << QString(text) << QString(expected);
    }

private slots:
    void expressions_data() {
        columns();
        row(World, "1+2#3", "(+ 1 (* 2 3))");
        row(World, "8-2-1", "(- (- 8 2) 1)");
        row(World, "2^3^2", "(^ 2 (^ 3 2))");
        row(World, "-A^2", "(^ (neg A) 2)");
        row(World, "7\\2@3/4", "(/ (@ (\\ 7 2) 3) 4)");
        row(World, "X1'E'4+W2'e'0", "(= (= X<1> (+ 4 W<2>)) 0)");
        row(World, "A<B=C>=D", "(= (< A B) (>= C D))");
        row(World, "A|B&C/=D 'OR' E!=1", "(or (or A (and B (!= C D))) (!= E 1))");
        row(World, "'NOT'A#~B", "(* (not A) (not B))");
        row(World, ".75+1E6+2.5e-3+5.", "(+ (+ (+ 0.75 1000000) 0.0025) 5)");
        row(World, "Catenate (\"a;\", Cost[i,2])", "CATENATE(\"a;\",COST[I,2])");
        row(H, "'it''s'", "\"it's\"");
        row(World, "q$Line+Q*2+Q*$Which+Q*P$Which", "(+ (+ (+ Q<LINE> Q<P<2>>) Q<P<WHICH>>) Q<P<WHICH>>)");
        row(World, "*2#P*2", "(* P<2> P<P<2>>)");
        row(World, "MX*1(*2,Col)", "MX<P<1>,P<2>,COL>");
        row(World, "A1+A2+RN_A+K1", "(+ (+ (+ A1<> A2) RN_A) K1)");
        row(World, "MB$Meet", "MB<MEET>");
        row(Classic, "P1*2**3", "(* (* P<1> 2) P<3>)");
        row(Classic, "FN*X1+XH$A", "(+ FN<X<1>> X.half<A>)");
        row(Classic, "MB1(1,2)", "MX.byte<1,1,2>");
        row(H, "Q(PH1+2)/RN(1)", "(/ Q<(+ P.half<1> 2)> RN<1>)");
        row(H, "MH(NAME,1,&I)", "MX.half<NAME,1,&I>");
        row(H, "(&A(1)>2)AND(NOT(XID1=1))", "(and (> &A[1] 2) (not (= XN1<> 1)))");
        row(H, "MP1PL+MP(START)PF", "(+ MP.float<1> MP.full<START>)");
        row(H, "RVEXPO(1,2.2)*FRN2", "(* RVEXPO(1,2.2) FRN<2>)");
    }

    void expressions() {
        QFETCH(Dialect, dialect);
        QFETCH(QString, text);
        std::vector<Diagnostic> diagnostics;
        QTEST(outline(parseExpression(text, dialect, diagnostics)), "expected");
        QCOMPARE(faultsOf(diagnostics), "");
    }

    void statements_data() {
        columns();
        row(World, "010 next generate ,,,1;first", "NEXT GENERATE ,,,1");
        row(World, "TRANSFER,Next\n20 * comment\n  ; comment", "TRANSFER ,NEXT");
        row(World, "ADVANCE 7 ,4\nADVANCE", "ADVANCE 7,4 | ADVANCE");
        row(World, "Exit TERMINATE\nTABULATE Table\nQueue QUEUE Queue",
            "EXIT TERMINATE | TABULATE TABLE | QUEUE QUEUE QUEUE");
        row(World, "End TERMINATE 1\nCount EQU 2 # 3 ; six", "END TERMINATE 1 | COUNT EQU (* 2 3)");
        row(World, "\tASSIGN\u00A0Сумма\u2013,\u22125", "ASSIGN СУММА-,-5");
        row(World, "WRITE \u201Ca \u2013 b\u201D", "WRITE \"a \u2013 b\"");
        row(World, "UNLINK G Line,Go,ALL,2,5\nUNLINK E,Go,1,BACK",
            "UNLINK G LINE,GO,ALL,2,5 | UNLINK E,GO,1,BACK");
        row(World, "PREEMPT 1,PR\nLINK 1,PR", "PREEMPT 1,PR | LINK 1,PR<>");
        row(World, "SELECT MIN Lane,1,4,,Q\nLOGIC I 1\nGATE I 1",
            "SELECT MIN LANE,1,4,,Q<> | LOGIC I 1 | GATE I 1");
        row(World, "Size FUNCTION RN2,D3\n.2,1/.7,Big/ ; so far\n\n1,-9\n10 BUFFER",
            "SIZE FUNCTION RN<2>,D3 0.2:1 0.7:BIG 1:-9 | BUFFER");
        row(World, "Way FUNCTION P1,M2\n1,(6/2)/2,Q$A", "WAY FUNCTION P<1>,M2 1:(/ 6 2) 2:Q<A>");
        row(World, "INITIAL MX$Cost(1,2),UNSPECIFIED\nEXIT(1)", "INITIAL MX<COST,1,2>,UNSPECIFIED | EXIT 1");
        row(World, "/* a\n b */ BUFFER", "BUFFER");
        row(World,
            "PROCEDURE Gcd(a, b) BEGIN /* Euclid\n*/ TEMPORARY r; TEMPORARY MATRIX m[2,3];\n"
            "top: WHILE (b>0) DO r = a@b;\n* remark\nIF (a=1) THEN GOTO top; ELSE RETURN;\n"
            "Write(1,a); m[1,1] = a=b; END; the end\nBUFFER",
            "GCD PROCEDURE A,B {begin {temporary R} {matrix M[2,3]} {label TOP {while (> B 0) {set R (@ A "
            "B)}}} "
            "{if (= A 1) {goto TOP} {return}} {call WRITE(1,A)} {set M[1,1] (= A B)}} | BUFFER");
        row(World, "PROCEDURE One() IF (1) THEN RETURN 1;\n; after\nBUFFER",
            "ONE PROCEDURE {if 1 {return 1}} | BUFFER");
        row(Pc, "10 GEN 5\n20 TERM 1\nPLOT Q1\nEND\nanything", "GENERATE 5 | TERMINATE 1 | END");
        row(Classic, " ADVAN K10,K2 the cut\n TERMINATE                   LEAVE THE SHOP",
            "ADVANCE 10,2 | TERMINATE");
        row(Classic, "K1 STORAGE 2\n ENTER K1,K2", "K1 STORAGE 2 | ENTER K1,2");
        row(Classic, " GATE_NU 1\n TEST'E' 1,2\n LOGICS 3\n TEST_GE 1,2",
            "GATE NU 1 | TEST E 1,2 | LOGIC S 3 | TEST GE 1,2");
        row(Classic, " TRANSFER .*2,*+2,LOOP1-1\n PRIORITY 1,BUFFER",
            "TRANSFER P<2>,(+ here 2),(- LOOP1 1) | PRIORITY 1,BU");
        row(Classic, " STORAGE S$DOCK,3/S2-S3,10\n4 STORAGE 5",
            "DOCK STORAGE 3 | 2 STORAGE 10 | 3 STORAGE 10 | 4 STORAGE 5");
        row(Classic, " INITIAL XH$A,-5/MX1(1-2,3),4/LS3-LS4",
            "INITIAL X.half<A>,-5 | INITIAL MX<1,1,3>,4 | INITIAL MX<1,2,3>,4 | INITIAL LS<3> | INITIAL "
            "LS<4>");
        row(Classic, " CLEAR X1,XH2-XH3\n REA XAC,200,FAC,30",
            "CLEAR X<1>,X.half<2>,X.half<3> | REALLOCATE XAC,200,FAC,30");
        row(Classic, "1 BVARIABLE X1'G'5*FNU1+(Q1+Q2)'L'(2*3)",
            "1 BVARIABLE (or (and (> X<1> 5) FNU<1>) (< (+ Q<1> Q<2>) (* 2 3)))");
        row(Classic, "1 FUNCTION P1,L2\n,5/,7 sizes\nA EQU 5,F,Q",
            "1 FUNCTION P<1>,L2 1:5 2:7 | A EQU 5,F,Q");
        row(Classic, "T TABLE X1-,0,5,W10\n SAVEVALUE 5+,K1,H", "T TABLE X<1>-,0,5,W<10> | SAVEVALUE 5+,1,H");
        row(H, "\tGENERATE\t8,1,,,,1PH,2PL\t*arrive\n\tTERMINATE *leave",
            "GENERATE 8,1,,,,typed P.half<1>,typed P.float<2> | TERMINATE");
        row(H, "  LOOP (N)PH,A\n  LOOP N$PF,A\n  LOOP PH1,A",
            "LOOP typed P.half<N>,A | LOOP typed P.full<N>,A | LOOP P.half<1>,A");
        row(H, "  STORAGE S(A),2/S(B),&N\nTERM1 TERMINATE", "A STORAGE 2 | B STORAGE &N | TERM1 TERMINATE");
        row(H, "  INTEGER &I,&M(7)\n  CHAR*8 &S\n  LET &S='a b'\n  DO &I=1,_\n   9,2\n  BLET PH(N)=1",
            "INTEGER &I,&M[7] | CHAR &S | LET &S,\"a b\" | DO &I,1,9,2 | BLET P.half<N>,1");
        row(H, "  PUTPIC FILE=OUT,LINES=2,(&I,AC1)\n* *.**\n END\n  GETLIST END=DONE,(&A)",
            "PUTPIC OUT,,&I,AC1<> [* *.**] [ END] | GETLIST ,DONE,&A");
        row(H,
            "USE STARTMACRO\n  SEIZE #A\n  ADVANCE #B\n  ENDMACRO\nTWO STARTMACRO\nUSE MACRO #A,2\n  "
            "ENDMACRO\nTWO MACRO DESK",
            "SEIZE DESK | ADVANCE 2");
        row(H, "  GETLIST ((&A(&I),&B(&I),&I=1,3,2),&C)", "GETLIST ,,&A[1],&B[1],&A[3],&B[3],&C");
        row(World, "GATE NU,Desk", "GATE NU DESK");
        row(H, "  OPERCOL 40\n  TERMINATE                   1", "TERMINATE 1");
    }

    void statements() {
        QFETCH(Dialect, dialect);
        QFETCH(QString, text);
        const ParsedModel model = parseText(text, dialect);
        QCOMPARE(faultsOf(model.diagnostics), "");
        QTEST(outline(model), "expected");
    }

    void dialectIsTold_data() {
        columns();
        const auto told = [](Dialect dialect, const char* text) { row(dialect, text, ""); };
        told(World, "GENERATE 5\nTERMINATE 1");
        told(World, "SIMULATE\n10 GENERATE 5\n20 SEIZE K1\n30 ASSIGN 1,K1");
        told(World, "1 GENERATE (Exponential(1,0,5))\n2 TERMINATE");
        told(World, "SIMULATE\nPROCEDURE F() BEGIN\nEND;");
        told(World, "TEST E (A&B),1\nEnd TERMINATE\nLet BUFFER\nWRITE \"&x Q(A)\"");
        told(World, ";@dialect world\n1 GENERATE 5");
        told(H, " ADVANCE &T");
        told(H, " TEST L Q(LINE),2");
        told(H, " REALLO\u0421ATE COM,32000\n1 GENERATE 5");
        told(H, " PUTPIC\nOPEN THE DOOR");
        told(H, " SIMULATE\n SAVEVALUE 1,XH2\n END");
        told(Pc, "10 GENERATE 5\nEND");
        told(Pc, "@PART.GPS");
        told(Pc, "GENERATE 5\nMICROWINDOW 1,Q1");
        told(Classic, "1 GENERATE 5\n2 TERMINATE 1\n START 1");
        told(Classic, " SIMULATE\n ADVANCE K5\n END");
        told(Classic, " REA XAC,500");
        told(Classic, " STORAGE S1,2/S2,3");
        told(Classic, " INITIAL X1,2/X2,3");
        told(Classic, "1 FUNCTION RN1,D1\n1,1");
        told(Classic, " PRINT 1,2,X");
    }

    void dialectIsTold() {
        QFETCH(Dialect, dialect);
        QFETCH(QString, text);
        const ParsedModel model = parseText(text);
        QCOMPARE(rulesOf(model.dialect).name, rulesOf(dialect).name);
        const bool isAnnounced = !model.diagnostics.empty() &&
                                 QByteArray(model.diagnostics.front().message.code) == "dialect-detected";
        QCOMPARE(isAnnounced, dialect != World);
    }

    void optionsOutrankDirectives() {
        const SourceFile source{"", ";@dialect classic ;@scheduler chains\n;@ties fifo\n;@generator modern"};
        const ParsedModel own = parse(source);
        QVERIFY(own.dialect == Classic && own.scheduler == Scheduler::Chains);
        QVERIFY(own.directives.fifoTies && own.directives.modernGenerator == true);
        const ParsedModel forced = parse(source, {.dialect = H, .scheduler = Scheduler::Textbook});
        QVERIFY(forced.dialect == H && forced.scheduler == Scheduler::Textbook);
        QVERIFY(parse({.text = "1 GENERATE 5", .fromContainer = true}).dialect == World);
    }

    void placesAndCommentsAreKept() {
        const ParsedModel model =
            parseText("\n* title\nGo ADVANCE 5,FN$Way ; wait ;@draws 8, 6.5\nWay FUNCTION P1,L1\n1,2\n"
                      "PROCEDURE F()\nRETURN 1;");
        const Statement& advance = model.statements.front();
        QCOMPARE(advance.label.span, (Span{0, 3, 1, 2}));
        QCOMPARE(advance.span, (Span{0, 3, 4, 7}));
        QCOMPARE(advance.operands[1].span, (Span{0, 3, 14, 6}));
        QCOMPARE(advance.operand(1).children[0].span, (Span{0, 3, 17, 3}));
        QCOMPARE(advance.comment, "wait");
        QCOMPARE(advance.draws, (std::vector<double>{8, 6.5}));
        QCOMPARE(model.statements[1].lastLine, 5);
        QCOMPARE(model.statements[2].body[0].expressions[0].span, (Span{0, 7, 8, 1}));
        using enum LineKind;
        QVERIFY(model.lineKinds ==
                (std::vector{Blank, Comment, Statement, Statement, FunctionPoints, Plus, Plus}));
    }

    void blocksAreNumbered() {
        const auto numbers = [](const QString& text, Dialect dialect) {
            QList<int> result;
            for (const Statement& statement : parseText(text, dialect).statements)
                result << statement.blockNumber;
            return result;
        };
        const QString text = "30 BUFFER\n10 BUFFER\nBUFFER\nSTART 1\n12.5 BUFFER\n30 MARK";
        QCOMPARE(numbers(text, World), (QList{1, 2, 3, 0, 4, 5}));
        QCOMPARE(numbers(text, Pc), (QList{0, 1, 2, 0, 3, 4}));
        QCOMPARE(numbers("A BUFFER\n START 1\nA MARK\nB MARK", Classic), (QList{1, 0, 0, 2}));
    }

    void operandsKnowWhatTheyName() {
        const auto kind = [](const QString& text, std::size_t index) {
            return nameOf(parseText(text).statements.front().kindOfOperand(index));
        };
        QCOMPARE(kind("GATE SNF A", 0), "storage");
        QCOMPARE(kind("GATE M A", 0), "block");
        QCOMPARE(kind("TRANSFER FN,A", 1), "function");
        QCOMPARE(kind("TRANSFER SBR,A,B", 2), "parameter");
        QCOMPARE(kind("JOIN A,5", 0), "numeric group");
        QCOMPARE(kind("SELECT MIN 1,A,B,,Q", 2), "queue");
        QCOMPARE(kind("UNLINK A,B,1,BACK", 3), "value");
    }

    void filesAreIncludedInPlace() {
        ParseOptions options;
        options.readInclude = [](const QString& name, const SourceFile& includer) {
            return SourceFile{includer.path + '/' + name,
                              name == "a.txt" ? "INCLUDE \"b.txt\"\nMARK" : "\nTRACE"};
        };
        const ParsedModel model = parse({"m", "INCLUDE \"a.txt\"\nBUFFER\nINCLUDE \"b.txt\""}, options);
        QCOMPARE(outline(model), "TRACE | MARK | BUFFER | TRACE");
        QCOMPARE(model.files.at(2).path, "m/a.txt/b.txt");
        QCOMPARE(model.statements[3].span, (Span{3, 2, 1, 5}));
    }
};
GPSS_TEST(ReadingTest)

} // namespace gpss::test

#include "reading_test.moc"
