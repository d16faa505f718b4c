#include "engine/analysis/call_hint.h"
#include "engine/analysis/outline.h"
#include "engine/language/parser.h"
#include "tests/support/suite.h"

namespace gpss {
namespace {

/// The call at the `^`, with its present argument in brackets.
QString callShownFor(QString line, Dialect dialect = Dialect::World, const ParsedModel* model = nullptr) {
    const auto position = static_cast<int>(line.indexOf('^'));
    std::optional<CallHint> call = callHintAt(line.remove('^'), position, dialect, model);
    if (!call)
        return {};
    if (call->current < call->arguments.size())
        call->arguments[call->current] = '[' + call->arguments[call->current] + ']';
    return call->procedure + ' ' + call->arguments.join(' ');
}

} // namespace

class OutlineTest : public QObject {
    Q_OBJECT

private slots:
    void namesSegmentsBranchesAndDefinitions() {
        const ParsedModel model = parse({"model.gps", "Pick FUNCTION RN1,D2\n"
                                                      ".5,1/1,2\n"
                                                      "; ===== Customers =====\n"
                                                      "      GENERATE 10\n"
                                                      "      TRANSFER .5,,Away\n"
                                                      "Stay  TERMINATE\n"
                                                      "Away  ADVANCE 1\n"
                                                      "      TERMINATE\n"
                                                      "\n"
                                                      "      GENERATE 480 ; the timer\n"
                                                      "      TERMINATE 1\n"
                                                      "; GENERATE 3\n"
                                                      "      GENERATE 5,2\n"
                                                      "      TERMINATE\n"
                                                      "PROCEDURE Half(Whole) BEGIN\n"
                                                      "  RETURN Whole/2;\n"
                                                      "END;\n"});
        QStringList rows;
        for (const Section& section : outlineOf(model))
            rows << QString("%1 %2-%3 %4")
                        .arg(QChar("SBPF"[static_cast<int>(section.type)]))
                        .arg(section.span.line)
                        .arg(section.lastLine)
                        .arg(section.name);
        QCOMPARE(rows, (QStringList{"F 1-2 Pick", "S 4-8 Customers", "B 7-8 Away", "S 10-11 the timer",
                                    "S 13-14 GENERATE 5,2", "P 15-17 Half"}));
    }

    void findsTheOpenCallAndItsArgument() {
        QCOMPARE(callShownFor("ADVANCE (Exponential(^"), "Exponential [stream] locate scale");
        QCOMPARE(callShownFor("ADVANCE (exponential(1,MX$T(1,2),^5))"), "exponential stream locate [scale]");
        QCOMPARE(callShownFor("ADVANCE (Normal(1,MX$Gamma(1,^2),3))"), "Normal stream [mean] deviation");
        QCOMPARE(callShownFor("ADVANCE (Normal(1,Abs(^"), "Abs [x]");
        QCOMPARE(callShownFor("SHOW Catenate(\"a,(b\",^"), "Catenate a [b]");
        QCOMPARE(callShownFor("SHOW PolyCatenate(1,2,3,4,^"), "PolyCatenate a b […]");
        QCOMPARE(callShownFor("ADVANCE (Uniform(1,2,3,^"), "Uniform stream min max");
        QCOMPARE(callShownFor("ADVANCE (Uniform(1,2,3)^"), "");
        QCOMPARE(callShownFor(" ADVANCE RVEXPO(1,^", Dialect::H), "RVEXPO stream [mean]");
        QCOMPARE(callShownFor("ADVANCE (RVEXPO(1,^"), "");
        const ParsedModel model = parse({"model.gps", "PROCEDURE Cost(Hours,Rate) RETURN Hours#Rate;\n"});
        QCOMPARE(callShownFor("ADVANCE (cost(2,^", Dialect::World, &model), "cost Hours [Rate]");
    }
};

GPSS_TEST(OutlineTest)

} // namespace gpss

#include "outline_test.moc"
