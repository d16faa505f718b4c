// The indexes of long chains must give what a walk gives. Each random model here is written twice: as a user
// would write it, and with its operands hidden in a procedure or behind a savevalue, where no index can
// follow. The two must be in the same state all along.

#include "engine/driver/model_host.h"
#include "engine/runtime/simulation.h"
#include "engine/runtime/state/state.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <random>

namespace gpss::test {
namespace {

/// Writes random models. In their text, `|` separates lines, and `[this~that]` gives the two spellings.
class TwinWriter {
public:
    explicit TwinWriter(unsigned seed) : random_(seed) {}

    QString waitersAtTests() {
        QString text = arrivals(24) + "JOIN All|TRANSFER .5,,Other|" + test() + "|TRANSFER ,Done|Other " +
                       pick({test(), test(), "GATE LS Door", "ADVANCE 0"}) + "|Done " +
                       pick({"ADVANCE 0", "ADVANCE 1", "PRIORITY (RN1@2)", "BUFFER", test()}) + "|" +
                       pick({"ADVANCE 0", "SAVEVALUE Now,((X$Now+1)@12)", "SAVEVALUE Now,(RN1@12)"}) +
                       "|Out SAVEVALUE Order,((X$Order#31+XN1)@1000003)|TERMINATE|";
        text += "GENERATE 1,,,," + pick({"0", "1", "3"}) + "|SAVEVALUE Now," +
                pick({"(RN1@12)", "((X$Now+1)@12)", "(RN1@120/10)"}) + "|LOGIC I Door|" +
                pick({"ADVANCE 0", "BUFFER|SAVEVALUE Now,(RN1@12)"}) + "|TERMINATE|";
        return text + meddler() + ending();
    }

    QString userChain() {
        const QString order = link();
        const QString text = arrivals(100) + "JOIN All|TRANSFER .97,Other,Usual|Usual " + order + "|Other " +
                             pick({order, order, order, link()}) +
                             "|Out SAVEVALUE Order,((X$Order#31+XN1)@1000003)|TERMINATE|"
                             "GENERATE .5,,2|SAVEVALUE Now,(RN1@12)|" +
                             unlink() + "|" + unlink() + "|TERMINATE|";
        return text + meddler() + ending();
    }

    QString facilityThatContinues() {
        return arrivals(24) + "JOIN All|Again [SEIZE 1~SEIZE (Same(1))]|ADVANCE .1|RELEASE 1|" +
               "TRANSFER .3,Out,Again|Out SAVEVALUE Order,((X$Order#31+XN1)@1000003)|TERMINATE|" +
               "GENERATE 9,3,1|FUNAVAIL 1,CO,,,CO,,CO|ADVANCE 4,3|FAVAIL 1|TERMINATE|" + ending();
    }

    static QString spelt(QString text, bool isHidden) {
        static const QRegularExpression kTwins(R"(\[([^~]*)~([^\]]*)\])");
        return text.replace(kTwins, isHidden ? R"(\2)" : R"(\1)").replace('|', '\n');
    }

private:
    QString pick(const QStringList& choices) { return choices[random_() % choices.size()]; }

    /// Parameter 5 only makes both spellings mention their names in the same order.
    QString arrivals(int count) {
        const QString limit = QString::number(count);
        return ";@scheduler " + pick({"chains", "scan"}) +
               "|PROCEDURE Same(Given) RETURN Given;|PROCEDURE Shift() BEGIN Step = 3 - Step; RETURN 0; END;|"
               "Step EQU 1|INITIAL X$One,1|INITIAL X$Two,2|INITIAL X$Now,0|INITIAL X$Order,0|"
               "Due BVARIABLE X$Now'E'P1|Twice VARIABLE P1#2-Step|Level FUNCTION P1,D3|3,7/8,2/12,5|" +
               pick({"GENERATE ,,," + limit, "GENERATE .1,,," + limit, "GENERATE .1,.1,," + limit,
                     "GENERATE 2,,,4|SPLIT (" + limit + "/4)"}) +
               "|ASSIGN 1,(RN1@12)|ASSIGN 2,(RN1@120/10)|MARK 3|ASSIGN 4,XN1|ASSIGN "
               "5,(X$One+X$Two+BV$Due)|PRIORITY " +
               pick({"1", "(RN1@3)"}) + "|" + pick({"ADVANCE 0", "ADVANCE (RN1@4)", "ADVANCE (RN1@4/10)"}) +
               "|";
    }

    QString test() {
        const QString own = pick({"P1", "P1", "P2", "(XN1@12)", "(P1+Step)", "V$Twice", "FN$Level", "PR",
                                  "M1", "MP3", "(P1-X$Now)", "(P2+M1)", "7", "(P1#X$Now)"});
        const QString shared = pick({"X$Now", "X$Now", "X$Now", "(X$Now+.1)", "(AC1@12)", "(X$Now+Step)",
                                     "(X$Now-P2)", "(GT$All@12)"});
        const QString hidden = "[" + own + "~(Same(" + own + "))]";
        const QString relation = pick({"E", "E", "E", "G", "GE", "L", "LE", "NE"});
        const QString truth = "(" + hidden + "'" + relation + "'" + shared + ")," + pick({"0", "1"});
        const QString order = pick({hidden + "," + shared, shared + "," + hidden});
        return "TEST " + pick({relation + " " + order, relation + " " + order, "E " + truth, "NE " + truth,
                               "E [BV$Due~(Same(BV$Due))],1"});
    }

    QString link() {
        const QString key = pick({"PR", "M1", "MP3", "XN1", "(0-XN1)", "(P2+Step)", "V$Twice", "FN$Level",
                                  "(P2-AC1)", "X$Now", "(M1+P1)", "(P2+MP3)"});
        const QString byKey = "[" + key + "~(Same(" + key + "))]";
        return "LINK Line," +
               pick({byKey, byKey, byKey, "[P1~(0-Same(P1))]", "[P2~(0-Same(P2))]", "FIFO", "LIFO"});
    }

    QString unlink() {
        const QString byParameter = "UNLINK " + pick({"E", "E", "G", "GE", "L", "LE", "NE"}) + " Line,Out," +
                                    pick({"1", "2"}) + "," + pick({"[1~X$One]", "[2~X$Two]"}) + "," +
                                    pick({"X$Now", "(X$Now#3-12)"});
        return pick({byParameter, byParameter, "UNLINK Line,Out,1", "UNLINK Line,Out,1,BACK"});
    }

    /// A segment that changes or removes waiters behind their backs.
    QString meddler() {
        return "GENERATE 7,5|SAVEVALUE Now,(RN1@12)|" +
               pick({"ADVANCE 0", "ALTER All,3,1,(RN1@12)", "ALTER All,3,PR,(RN1@3)", "PLUS (Shift())",
                     "SCAN GE All,1,X$Now,4,4,None|DISPLACE P4,Out|None ADVANCE 0"}) +
               "|TERMINATE|";
    }

    static QString ending() { return "GENERATE 12|TERMINATE 1|START 1|Twice VARIABLE 11-P1|START 1|"; }

    std::mt19937 random_;
};

bool holdsAnIndex(const Simulation& simulation) {
    const runtime::State& s = simulation.state();
    return std::ranges::any_of(s.retryGroups, &runtime::RetryGroup::isIndexed) ||
           std::ranges::any_of(s.userChains, [](const runtime::UserChain& chain) {
               return chain.sortedBy != 0 || chain.searchedBy != 0;
           });
}

} // namespace

class LongChainsTest : public QObject {
    Q_OBJECT

    /// Runs both spellings, and steps the first now and then. Counts the models that used an index.
    static void compareTwins(const QString& text, int& indexedModels) {
        constexpr std::uint64_t kTicksBetweenLooks = 53;
        const QString usual = TwinWriter::spelt(text, false);
        const Translation first = translateModel({"", usual});
        const Translation second = translateModel({"", TwinWriter::spelt(text, true)});
        QVERIFY2(first.program && second.program, qPrintable(text));
        Simulation indexed(first.program);
        Simulation walked(second.program);
        ModelHost host;
        bool hasUsedIndex = false;
        Outcome outcome = Outcome::Paused;
        for (int look = 1; outcome == Outcome::Paused || outcome == Outcome::Report; ++look) {
            const std::uint64_t end = indexed.ticks() + kTicksBetweenLooks;
            outcome = Outcome::Paused;
            std::vector<StepEvent> events;
            while (outcome == Outcome::Paused && indexed.ticks() < end)
                outcome = look % 8 == 0 ? indexed.step(host, events) : indexed.run(host, kTicksBetweenLooks);
            QCOMPARE(walked.run(host, kTicksBetweenLooks), outcome);
            QVERIFY2(indexed.fingerprint() == walked.fingerprint(), qPrintable(usual));
            hasUsedIndex |= holdsAnIndex(indexed);
        }
        QVERIFY2(outcome == Outcome::Idle, qPrintable(usual));
        indexedModels += hasUsedIndex ? 1 : 0;
    }

    /// Returns how many of the models used an index.
    static int compareModels(QString (TwinWriter::*write)(), unsigned count) {
        int indexedModels = 0;
        for (unsigned seed = 1; seed <= count && !QTest::currentTestFailed(); ++seed) {
            TwinWriter writer(seed);
            compareTwins((writer.*write)(), indexedModels);
        }
        return indexedModels;
    }

private slots:
    void waitersPassInTheOrderOfOneByOneRetries() {
        QVERIFY(compareModels(&TwinWriter::waitersAtTests, 80) > 40);
    }

    void aUserChainKeepsTheOrderOfAWalk() { QVERIFY(compareModels(&TwinWriter::userChain, 40) > 15); }

    void anUnavailableFacilityServesOnlyThoseThatContinue() {
        compareModels(&TwinWriter::facilityThatContinues, 8);
    }
};
GPSS_TEST(LongChainsTest)

} // namespace gpss::test

#include "long_chains_test.moc"
