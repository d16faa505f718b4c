#include "tests/support/suite.h"
#include "tests/ui/network/network_support.h"
#include "tests/ui/session/session_fixtures.h"
#include "ui/network/network_panel.h"
#include "ui/network/network_view.h"

#include <QLabel>
#include <QSignalSpy>
#include <QSlider>

namespace gpss::ui {

/// A panel on view, with a model loaded.
struct Watcher {
    explicit Watcher(const QString& text) {
        const auto translation = test::translationOf(text);
        panel.resize(700, 500);
        panel.show();
        panel.setModel(translation);
        session.load({.program = translation->program, .model = {translation, &translation->parsed}});
    }

    [[nodiscard]] int node(const QString& name) const {
        return test::nodeNamed(*view->scheme().network, name);
    }

    [[nodiscard]] std::vector<std::int64_t> customersIn(const QString& name) const {
        std::vector<std::int64_t> numbers;
        for (const auto& [number, token] : view->customers().tokens()) {
            if (token.node == node(name))
                numbers.push_back(number);
        }
        return numbers;
    }

    [[nodiscard]] bool goThrough(double time) {
        session.go(Goal::through(time));
        const bool hasArrived = QTest::qWaitFor(
            [&] { return view->run() != nullptr && view->run()->nextEvent > time; }, test::kSessionPatience);
        session.pause();
        return hasArrived && test::settles(session);
    }

    void playAtTopSpeed() {
        auto* speed = panel.findChild<QSlider*>();
        speed->setValue(speed->maximum());
        panel.setAnimated(true);
    }

    Session session;
    NetworkPanel panel{&session};
    NetworkView* view = panel.findChild<NetworkView*>();
};

class NetworkPanelTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<std::int64_t>;

private slots:
    void itFollowsTheTextAndKeepsTheLastGoodPicture() {
        Watcher watcher(test::smallShop());
        watcher.panel.setShowsRun(false);
        watcher.panel.setModel(test::translationOf(test::smallShop().replace("Desk", "Till")));
        QVERIFY(watcher.node("Till") >= 0 && watcher.node("Desk") < 0);
        watcher.panel.setModel(test::translationOf(" GENERATE 5\n SEIZ"));
        QVERIFY(watcher.node("Till") >= 0);
        QVERIFY(watcher.panel.findChild<QLabel*>("status")->text().contains("has errors"));
    }

    void selectionGoesBothWays() {
        Watcher watcher(test::smallShop());
        QSignalSpy clicks(&watcher.panel, &NetworkPanel::blocksClicked);
        watcher.panel.selectBlock(6);
        QCOMPARE(watcher.view->selected(), watcher.node("Desk"));
        QVERIFY(watcher.view->accessibleDescription().startsWith("server Desk"));
        QVERIFY(clicks.isEmpty());

        QTest::mouseClick(watcher.view->viewport(), Qt::LeftButton, {},
                          watcher.view->rectOf(watcher.node("Away")).center());
        QCOMPARE(clicks.takeFirst().first().value<QList<int>>(), QList{9});
        for (const auto& [key, name] : {std::pair(Qt::Key_Left, "Door"),
                                        {Qt::Key_Right, "Line"},
                                        {Qt::Key_Down, "Away"},
                                        {Qt::Key_Home, "Door"}}) {
            QTest::keyClick(watcher.view, key);
            QCOMPARE(watcher.view->selected(), watcher.node(name));
        }
        QCOMPARE(clicks.size(), 4);
    }

    void customersStandWhereTheEngineHasThemAlsoInThePast() {
        // At 52, number 2 has been served since 35, and 3 and 4 wait. Number 5 was turned away at 50.
        Watcher watcher(test::smallShop());
        QVERIFY(watcher.goThrough(22));
        const Moment early = watcher.session.frame()->moment;
        QVERIFY(watcher.goThrough(52));
        QCOMPARE(watcher.customersIn("Desk"), Numbers{2});
        QCOMPARE(watcher.customersIn("Line"), (Numbers{3, 4}));
        watcher.session.seek(early);
        QVERIFY(test::settles(watcher.session));
        QCOMPARE(watcher.customersIn("Desk"), Numbers{1});
        QCOMPARE(watcher.customersIn("Line"), Numbers{2});
    }

    void aCustomerGlidesAlongTheEdgeThatItTook() {
        const QString text = test::smallShop("GENERATE 52\n TERMINATE 1\n START 1")
                                 .replace("Done TERMINATE 1", "Done TERMINATE");
        const auto run = test::stateAfterRun(text);
        const Scheme scheme = schemeOf(run->network, capacitiesOf(*run->network), {900, 600});
        CustomerLayer layer;
        layer.show(scheme, *run, 0, 0.5);
        const NetworkMove& last = run->moves.back();
        QCOMPARE(run->network->edges[last.edge].to, test::nodeNamed(*run->network, "Away"));
        QCOMPARE(layer.tokens().at(last.transaction).way, scheme.edges[last.edge].points);
        QVERIFY(layer.isGliding(0.1) && !layer.isGliding(1.1));
        layer.show(scheme, *run, 2, 0.5);
        QCOMPARE(layer.tokens().size(), 3U);
    }

    void aLongQueueShowsACount() {
        Watcher watcher(
            " GENERATE ,,,1001\n QUEUE Line\n SEIZE Desk\n DEPART Line\n ADVANCE 9\n RELEASE Desk\n"
            " TERMINATE 1\n START 5\n");
        QVERIFY(watcher.goThrough(1));
        QCOMPARE(watcher.view->customers().countOn(watcher.node("Line")), 1000);
        QCOMPARE(watcher.view->customers().countOn(watcher.node("Desk")), 0);
    }

    void prioritiesAreClasses() {
        Watcher watcher(
            " GENERATE 1\n PRIORITY (XN1@2)\n QUEUE Line\n SEIZE Desk\n DEPART Line\n ADVANCE 90\n"
            " RELEASE Desk\n TERMINATE 1\n START 5\n");
        QVERIFY(watcher.goThrough(4.5));
        const auto& tokens = watcher.view->customers().tokens();
        QVERIFY(tokens.at(2).customerClass != tokens.at(3).customerClass);
        QCOMPARE(tokens.at(2).customerClass, tokens.at(4).customerClass);
        QCOMPARE(tokens.at(3).seat, 0);
    }

    void anAnimationChangesNoFigure() {
        const QString text = test::smallShop().replace("GENERATE 10", "GENERATE 10,9").replace("25", "25,20");
        Watcher plain(text);
        plain.panel.hide();
        plain.session.run();
        Watcher animated(text);
        animated.playAtTopSpeed();
        QVERIFY(test::settles(plain.session) && test::settles(animated.session));
        QVERIFY(!animated.panel.isAnimated());
        const Frame& one = *plain.session.frame();
        const Frame& other = *animated.session.frame();
        QCOMPARE(other.status, Status::Finished);
        QCOMPARE(other.clock, one.clock);
        for (std::size_t block = 0; block < one.blocks.size(); ++block)
            QCOMPARE(other.blocks[block].entries, one.blocks[block].entries);
    }

    void anyOtherOrderEndsTheAnimation() {
        Watcher watcher(test::smallShop("START 1000000"));
        const std::vector<std::function<void()>> orders{
            [&] { watcher.session.pause(); }, [&] { watcher.session.step(StepSize::Phase); },
            [&] { watcher.session.seekTick(1); }, [&] { watcher.panel.hide(); }};
        for (const auto& order : orders) {
            const double start = watcher.session.frame()->clock;
            watcher.playAtTopSpeed();
            QTRY_VERIFY_WITH_TIMEOUT(watcher.session.frame()->clock > start + 100, test::kSessionPatience);
            order();
            QVERIFY(!watcher.panel.isAnimated());
            QVERIFY(test::settles(watcher.session));
            QCOMPARE(watcher.session.frame()->status, Status::Paused);
        }
    }

    void afterTheEndItPlaysAgain() {
        Watcher watcher(test::smallShop());
        watcher.session.run();
        QVERIFY(test::settles(watcher.session));
        const double end = watcher.session.frame()->clock;
        watcher.panel.setAnimated(true);
        QTRY_VERIFY_WITH_TIMEOUT(watcher.session.frame()->clock >= 20 && watcher.session.frame()->clock < end,
                                 test::kSessionPatience);
        QVERIFY(watcher.panel.isAnimated());
    }
};

GPSS_TEST(NetworkPanelTest)

} // namespace gpss::ui

#include "network_panel_test.moc"
