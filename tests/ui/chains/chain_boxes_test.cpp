#include "tests/support/model_generator.h"
#include "tests/support/suite.h"
#include "tests/ui/session/session_fixtures.h"
#include "ui/chains/chain_view.h"
#include "ui/chains/chains_panel.h"
#include "ui/chains/live_diagram.h"
#include "ui/session/snapshot.h"

#include <QScrollBar>

#include <set>

namespace gpss::ui {
namespace {

const ChainRef kCec{Place::Current, {}};
const ChainRef kFec{Place::Future, {}};

QStringList textsOf(const std::vector<ChainLabel>& labels) {
    QStringList texts;
    for (const ChainLabel& label : labels)
        texts << label.text;
    return texts;
}

} // namespace

/// A panel on the screen, with its own session.
struct Board {
    explicit Board(QSize size = {620, 700}) {
        panel.resize(size);
        panel.show();
    }

    [[nodiscard]] bool load(const std::shared_ptr<const Program>& program, int phases) {
        session.load({program});
        test::stepPhases(session, phases);
        return test::settles(session);
    }
    [[nodiscard]] bool step(StepSize size = StepSize::Phase) {
        session.step(size);
        return test::settles(session);
    }

    [[nodiscard]] const ChainLayout& layout() const { return view->placement(); }
    [[nodiscard]] const PlacedBox& box(Place place) const {
        return *std::ranges::find(layout().boxes, place,
                                  [](const PlacedBox& each) { return each.chain.place; });
    }
    /// The rows in view, with a row's texts between bars.
    [[nodiscard]] QStringList rows(Place place) const {
        QStringList rows;
        for (const Seat& seat : box(place).seats)
            rows << textsOf(seat.labels).join('|');
        return rows;
    }

    Session session;
    ChainsPanel panel{&session};
    ChainView* view = panel.findChild<ChainView*>();
};

/// The texts that leave the view or their box, or lie on one another.
QStringList unreadableTexts(const ChainView& view) {
    std::vector<ChainLabel> labels = view.placement().heading;
    QStringList faults;
    const auto add = [&](const std::vector<ChainLabel>& more, QPoint origin) {
        for (ChainLabel label : more) {
            label.rectangle.translate(origin);
            const auto overlaps = [&](const ChainLabel& other) {
                return other.rectangle.intersects(label.rectangle);
            };
            if (!view.viewport()->rect().contains(label.rectangle) || std::ranges::any_of(labels, overlaps))
                faults << label.text;
            labels.push_back(label);
        }
    };
    for (const PlacedBox& box : view.placement().boxes) {
        add(box.titles, box.frame.topLeft());
        for (const Seat& seat : box.seats) {
            add(seat.labels, seat.rectangle.topLeft());
            if (!box.frame.contains(seat.rectangle))
                faults << QString("the seat of %1").arg(seat.transaction);
        }
    }
    return faults;
}

class ChainBoxesTest : public QObject {
    Q_OBJECT

    /// So many phases lead to the scan at time 30, when all of the lathe's chains are occupied.
    static constexpr int kPhasesToFullLathe = 13;
    const std::shared_ptr<const Program> lecture_ = test::caseProgram("lecture.gps");
    const std::shared_ptr<const Program> lathe_ = test::caseProgram("chains/facility.gps");

private slots:
    void cleanup() { installTranslations("en"); }

    void theBoxesPartitionTheLiveTransactions() {
        QVERIFY(rc::check([] {
            const Scheduler scheduler = *rc::gen::element(Scheduler::Chains, Scheduler::Textbook);
            Debugger debugger(
                test::programOf(QString::fromStdString(*test::validModels()), {.scheduler = scheduler}));
            debugger.go(Goal::toTime(*rc::gen::resize(100, rc::gen::inRange(0, 40))));
            ChainBoxes boxes;
            for (int step = 0; step < 25 && debugger.step(StepSize::Block) == Stop::Reached; ++step) {
                Interests interests{.ranges = {{kCec, 0, 9999}, {kFec, 0, 9999}}};
                for (const ChainSize& each : waitingChains(debugger.simulation()))
                    interests.ranges.push_back({each.chain, 0, each.size});
                const auto frame = std::make_shared<Frame>();
                describeState(*frame, debugger, interests);
                boxes.showFrame(frame);
                std::set<std::int64_t> shown;
                for (const ChainBox& box : boxes.all()) {
                    for (std::size_t position = 0; position < box.size; ++position)
                        RC_ASSERT(
                            shown.insert(boxes.memberAt({box.chain, position}).value().row.number).second);
                }
                RC_ASSERT(shown.size() == liveTransactions(debugger.simulation()));
            }
        }));
    }

    void rowsSayWhatHasHappened() {
        Board board;
        QVERIFY(board.load(lecture_, 6));
        QCOMPARE(board.rows(Place::Current), (QStringList{"3|ASAP|2 QUEUE|0|3 SEIZE|awaits PRIBOR",
                                                          "1|ASAP|5 ADVANCE|0|6 RELEASE|from FEC"}));
        QVERIFY(board.step());
        board.panel.setVectors(true);
        QCOMPARE(board.rows(Place::Future),
                 (QStringList{"[4,195,-,0,1]|tie", "[3,195,5,0,6]|tie, from CEC", "[2,1000,-,0,8]"}));
        QCOMPARE(board.layout().boxes.size(), 2U);
    }

    void theScanPositionIsMarked() {
        Board board;
        QVERIFY(board.load(lecture_, 6));
        for (const int row : {0, 1}) {
            QVERIFY(board.step(StepSize::Block));
            QVERIFY(!board.box(Place::Current).seats[row].mark.isNull());
            QVERIFY(board.box(Place::Current).seats[1 - row].mark.isNull());
            QCOMPARE(liveStateOf(*board.session.frame()).refusingBlock, row == 0 ? 3 : 0);
        }
    }

    void eachChainHasItsBoxUnderItsOwner() {
        Board board;
        board.panel.setVectors(true);
        QVERIFY(board.load(lathe_, kPhasesToFullLathe));
        QStringList titles;
        for (const PlacedBox& box : board.layout().boxes)
            titles << textsOf(box.titles).join('|');
        titles.sort();
        QCOMPARE(titles.filter("Facility LATHE, held by 2").size(), 1);
        QCOMPARE(titles.replaceInStrings("|Facility LATHE, held by 2", ""),
                 (QStringList{"Current events chain (CEC)|empty", "Future events chain (FEC)|by time · 1",
                              "delay chain|by priority · 2", "interrupt chain|latest first · 1",
                              "pending chain|earliest first · 1", "retry chain|by priority · 1"}));
        QCOMPARE(board.rows(Place::Interrupt), QStringList{"[1,-,3,0,4]|25 left"});
        QCOMPARE(board.rows(Place::Retry),
                 QStringList{"[6,-,20,0,21]|facility LATHE is held by transaction 2"});

        const std::vector<BlockCounts> blocks = liveStateOf(*board.session.frame()).blocks;
        QCOMPARE(blocks[2].interrupted, 1);                     // the first ADVANCE
        QCOMPARE(blocks[7].waiting + blocks[7].interrupted, 0); // the ADVANCE of the owner
        QCOMPARE(blocks[10].waiting, 1);                        // the GENERATE before a SEIZE
    }

    void everyTextIsWholeOnAProjector_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "ru", "uk"})
            QTest::newRow(language) << language;
    }

    void everyTextIsWholeOnAProjector() {
        QFETCH(const QString, language);
        installTranslations(language);
        // This much is left for the chains on a screen of 1024 by 768.
        Board board({450, 400});
        board.panel.setLargeText(true);
        board.panel.setVectors(true);
        QVERIFY(board.load(lathe_, kPhasesToFullLathe));
        QVERIFY(board.view->font().pointSizeF() >= 18);
        QCOMPARE(unreadableTexts(*board.view), QStringList());
        QVERIFY(board.panel.heightForWidth(450) <= 400);
        for (const Place place : {Place::Interrupt, Place::Pending, Place::Delay, Place::Retry})
            QVERIFY(textsOf(board.box(place).titles).join(' ').startsWith(chainTitle(place)));
        for (int transaction = 1; transaction <= 6; ++transaction)
            QVERIFY(board.layout().seatOf(transaction) != nullptr);
    }

    void boxesStayInPlaceAndAnEmptyOneIsALine() {
        Board board;
        QVERIFY(board.load(lathe_, kPhasesToFullLathe - 8));
        std::map<Place, int> tops;
        while (board.session.frame()->status == Status::Paused) {
            // The FEC was at its longest after the input phase, and keeps that room.
            for (const PlacedBox& box : board.layout().boxes) {
                if (box.chain.place != Place::Retry && box.chain.place != Place::Pending)
                    QCOMPARE(tops.try_emplace(box.chain.place, box.frame.top()).first->second,
                             box.frame.top());
                QCOMPARE(box.frame.height() < 2 * board.layout().lineHeight, box.size == 0);
            }
            QVERIFY(board.step());
        }
        QCOMPARE(board.layout().boxes.size(), 6U);
    }

    void aRowTravelsToItsSeatAndBack() {
        Board board;
        // Transaction 2 is about to preempt 1, which is on the FEC.
        QVERIFY(board.load(lathe_, 4));
        const QRect onFec = board.layout().seatOf(1)->rectangle;
        const auto flightOfFirst = [&] {
            const auto& flights = board.view->flights();
            const auto found =
                std::ranges::find(flights, 1, [](const Flight& each) { return each.seat.transaction; });
            return found != flights.end() ? std::pair(found->from, found->to) : std::pair<QRect, QRect>();
        };
        QVERIFY(board.step());
        const QRect interrupted = board.box(Place::Interrupt).seats.front().rectangle;
        QCOMPARE(flightOfFirst(), std::pair(onFec, interrupted));
        board.session.stepBack(StepSize::Phase);
        QVERIFY(test::settles(board.session));
        QCOMPARE(flightOfFirst(), std::pair(interrupted, onFec));
    }

    void anArrivalFarDownIsShownBelowTheHead() {
        Board board({620, 260});
        QVERIFY(board.load(test::programOf("GENERATE ,,,30\nADVANCE (10+XN1)\nTERMINATE 1\n"
                                           "GENERATE ,,5,1\nADVANCE 500\nTERMINATE\nSTART 30"),
                           0));
        while (board.session.frame()->clock < 5 || board.session.frame()->phase != Phase::Scan)
            QVERIFY(board.step());
        const std::vector<Seat>& seats = board.box(Place::Future).seats;
        QCOMPARE(seats.front().position, 0U);
        QCOMPARE(seats.back().position, 30U);
        QVERIFY(seats.back().followsGap);
        QCOMPARE(board.view->flights().front().to, seats.back().rectangle);
    }

    void theArrowsGoFromBoxToBox() {
        Board board;
        QVERIFY(board.load(lathe_, kPhasesToFullLathe));
        std::set<std::int64_t> visited;
        for (int press = 0; press < 6; ++press) {
            QTest::keyClick(board.view, Qt::Key_Down);
            visited.insert(board.session.selectedTransaction());
        }
        QCOMPARE(visited, (std::set<std::int64_t>{1, 2, 3, 4, 5, 6}));
        QTest::mouseClick(board.view->viewport(), Qt::LeftButton, {},
                          board.layout().seatOf(1)->rectangle.center());
        QCOMPARE(board.session.selectedTransaction(), 1);
        QVERIFY(board.view->accessibleDescription().contains("Interrupt chain: place 1 of 1"));
        QTest::keyClick(board.view, Qt::Key_Escape);
        QCOMPARE(board.session.selectedTransaction(), 0);
    }

    void aLongChainIsFetchedAsItIsScrolled() {
        Board board;
        board.session.load({test::programOf("GENERATE ,,,5000\nADVANCE (XN1)\nTERMINATE 1\nSTART 1")});
        board.session.run();
        QVERIFY(test::settles(board.session));
        QTest::keyClick(board.view, Qt::Key_Down);
        QTest::keyClick(board.view, Qt::Key_End);
        QVERIFY(test::settles(board.session));
        QCOMPARE(board.rows(Place::Future).back(), "5000|5000|2 ADVANCE|0|3 TERMINATE");
        QCOMPARE(board.session.selectedTransaction(), 5000);

        const QList<QScrollBar*> bars = board.view->viewport()->findChildren<QScrollBar*>();
        QScrollBar* bar = *std::ranges::find_if(bars, &QWidget::isVisible);
        bar->setSliderPosition(2000);
        QVERIFY(test::settles(board.session));
        QVERIFY(board.rows(Place::Future).front().startsWith("2002|"));
    }

    void chainsBeyondTheBoxesAreCounted() {
        Board board;
        board.session.load(
            {test::programOf("GENERATE ,,,140\nLINK (XN1@70+1),FIFO\nGENERATE 5\nTERMINATE 1\nSTART 1")});
        board.session.run();
        QVERIFY(test::settles(board.session));
        QCOMPARE(board.layout().boxes.size(), 2U + 64);
        QCOMPARE(textsOf(board.layout().foot).join(' '), "Further chains: 6. Transactions on them: 12.");
    }
};
GPSS_TEST(ChainBoxesTest)

} // namespace gpss::ui

#include "chain_boxes_test.moc"
