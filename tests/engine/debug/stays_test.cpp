#include "tests/engine/debug/debug_fixtures.h"
#include "tests/support/suite.h"

namespace gpss {
namespace {

/// The lasting stays of one type at one entity, as "transaction from-to" or "content from-to".
QString lastingStaysOf(const Debugger& debugger, const std::string& name, Stay::Type type) {
    QStringList stays;
    for (const EntityStays& entity : debugger.stayHistory().entities) {
        for (const Stay& stay : entity.stays) {
            if (entity.name == name && stay.type == type && stay.to > stay.from)
                stays << QString("%1 %2-%3").arg(stay.transaction + stay.content).arg(stay.from).arg(stay.to);
        }
    }
    return stays.join(", ");
}

} // namespace

class StaysTest : public QObject {
    Q_OBJECT

    /// Transactions 1 to 4 come at 1, 2, 3 and 4, and each wants one of two units for 10.
    const QString pool_ = "Pool STORAGE 2\nGENERATE 1,,,4\nQUEUE Line\nENTER Pool\nDEPART Line\nADVANCE 10\n"
                          "LEAVE Pool\nTERMINATE 1\nSTART 4";

private slots:
    void aStorageHasHoldersAndWaitersAndAQueueALength() {
        Debugger debugger(test::programOf(pool_));
        debugger.run();
        QCOMPARE(lastingStaysOf(debugger, "POOL", Stay::Type::Holds), "1 1-11, 2 2-12, 3 11-21, 4 12-22");
        QCOMPARE(lastingStaysOf(debugger, "POOL", Stay::Type::Waits), "3 3-11, 4 4-12");
        QCOMPARE(lastingStaysOf(debugger, "LINE", Stay::Type::Content), "1 3-4, 2 4-11, 1 11-12");
    }

    void goingBackTakesThemBack() {
        Debugger debugger(test::programOf(pool_));
        debugger.run();
        while (debugger.simulation().clock() > 4)
            debugger.stepBack(StepSize::Phase);
        QCOMPARE(lastingStaysOf(debugger, "POOL", Stay::Type::Holds), "1 1-4, 2 2-4");
        QCOMPARE(lastingStaysOf(debugger, "LINE", Stay::Type::Content), "1 3-4");
    }

    void unitsAreGivenBackOneByOne() {
        Debugger debugger(
            test::programOf("Pool STORAGE 3\nGENERATE ,,1,1\nENTER Pool,3\nADVANCE 1\nLEAVE Pool\n"
                            "ADVANCE 2\nLEAVE Pool,2\nTERMINATE 1\nSTART 1"));
        debugger.run();
        QStringList stays = lastingStaysOf(debugger, "POOL", Stay::Type::Holds).split(", ");
        stays.sort();
        QCOMPARE(stays.join(", "), "1 1-2, 1 1-4, 1 1-4");
    }

    void aLargeStorageHasOnlyItsContent() {
        Debugger debugger(test::programOf("Stock STORAGE 500\nGENERATE 2,,,2\nENTER Stock,100\nTERMINATE\n"
                                          "GENERATE 7\nLEAVE Stock,30\nTERMINATE 1\nSTART 2"));
        debugger.run();
        QCOMPARE(lastingStaysOf(debugger, "STOCK", Stay::Type::Holds), "");
        QCOMPARE(lastingStaysOf(debugger, "STOCK", Stay::Type::Content), "100 2-4, 200 4-7, 170 7-14");
    }

    void unavailabilityIsAStay() {
        Debugger debugger(
            test::programOf("Pool STORAGE 2\nGENERATE ,,3,1\nFUNAVAIL Desk\nADVANCE 2\nSUNAVAIL Pool\n"
                            "ADVANCE 2\nFAVAIL Desk\nADVANCE 2\nTERMINATE 1\nSTART 1"));
        debugger.run();
        QCOMPARE(lastingStaysOf(debugger, "DESK", Stay::Type::Unavailable), "0 3-7");
        QCOMPARE(lastingStaysOf(debugger, "POOL", Stay::Type::Unavailable), "0 5-9");
    }
};

GPSS_TEST(StaysTest)

} // namespace gpss

#include "stays_test.moc"
