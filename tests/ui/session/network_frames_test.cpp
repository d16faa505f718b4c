#include "engine/debug/network_state.h"
#include "tests/support/suite.h"
#include "tests/ui/session/session_fixtures.h"

#include <QSignalSpy>

namespace gpss::ui {

class NetworkFramesTest : public QObject {
    Q_OBJECT

    static RunRequest slowServer() {
        const Translation translation = translateModel({"model.gps", test::slowServer() + '\n'}, {});
        return {.program = translation.program,
                .model = std::make_shared<const ParsedModel>(translation.parsed)};
    }

    static bool showsNetworkAt(const Session& session, double clock) {
        return QTest::qWaitFor(
            [&] { return session.frame()->network && session.frame()->network->clock == clock; },
            test::kSessionPatience);
    }

private slots:
    void framesHaveANetworkOnlyWhileItIsWatched() {
        Session session;
        session.load(slowServer());
        session.run();
        QVERIFY(test::settles(session));
        QVERIFY(!session.frame()->network);
        {
            const QObject viewer;
            session.setNetworkWatched(&viewer, true);
            QVERIFY(showsNetworkAt(session, 110));
            QCOMPARE(session.frame()->network->edges.back().count, 4);
        }
        QVERIFY(test::settles(session));
        QVERIFY(!session.frame()->network);
    }

    void aRunInModelTimeGoesOnUntilItIsPaused() {
        Session session;
        session.setNetworkWatched(this, true);
        session.load(slowServer());
        session.go(Goal::through(15));
        QVERIFY(showsNetworkAt(session, 10));
        const QSignalSpy rests(&session, &Session::rested);
        session.go(Goal::through(36));
        QVERIFY(showsNetworkAt(session, 35));
        QVERIFY(session.isRunning());
        QCOMPARE(rests.count(), 0);
        session.pause();
        QVERIFY(test::settles(session));
        QCOMPARE(session.frame()->clock, 35);
        QVERIFY(!session.frame()->phaseRows.empty());
    }
};

GPSS_TEST(NetworkFramesTest)

} // namespace gpss::ui

#include "network_frames_test.moc"
