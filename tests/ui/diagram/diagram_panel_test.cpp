#include "tests/support/suite.h"
#include "tests/ui/diagram/diagram_support.h"
#include "ui/diagram/block_form.h"
#include "ui/diagram/block_palette.h"
#include "ui/diagram/diagram_panel.h"
#include "ui/diagram/diagram_view.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QSignalSpy>

namespace gpss::ui {
namespace {

constexpr const char* kShop = "Bays STORAGE 4\n"
                              "     GENERATE  10\n"
                              "     TEST L    Q$Line,3,Away\n"
                              "     QUEUE     Line\n"
                              "     SEIZE     Clerk\n"
                              "     ENTER     Bays\n"
                              "     TERMINATE 1\n"
                              "Away TERMINATE\n";

LiveState shopInMidRun() {
    LiveState state;
    state.blocks = {{0, 12}, {0, 12}, {2, 9}, {1, 7}, {0, 6}, {0, 6}, {0, 3}};
    state.entities = {{Kind::Queue, "LINE", 10001, 2, 1, 1.5},
                      {Kind::Facility, "CLERK", 10002, 1, 1, 0.87},
                      {Kind::Storage, "BAYS", 10000, 3, 4, 1}};
    state.activeTransaction = 12;
    state.activeBlock = 7;
    state.moves = {{12, 2, 7}};
    return state;
}

} // namespace

class DiagramPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<DiagramPanel> panel_;
    DiagramView* view_ = nullptr;
    QString text_;

    void setText(const QString& text) {
        text_ = text;
        panel_->setModel(parsedText(text));
    }

    BlockForm* openedForm() {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return panel_->findChild<BlockForm*>();
    }

private slots:
    void init() {
        panel_ = std::make_unique<DiagramPanel>();
        view_ = panel_->findChild<DiagramView*>();
        connect(
            panel_.get(), &DiagramPanel::editRequested, this,
            [this](Span span, const QString& replacement) { setText(withEdit(text_, span, replacement)); });
        panel_->resize(600, 400);
        panel_->show();
        panel_->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(panel_.get()));
        panel_->setFocus();
        setText(kShop);
    }

    void cleanup() { panel_.reset(); }

    void aClickLeadsToTheSource() {
        QSignalSpy clicked(panel_.get(), &DiagramPanel::blockClicked);
        QTest::mouseClick(view_->viewport(), Qt::LeftButton, {}, view_->rectOf(2).center());
        QCOMPARE(clicked.size(), 1);
        QCOMPARE(clicked[0][0].toInt(), 2);
        QCOMPARE(clicked[0][1].value<Span>(), (Span{0, 3, 6, 4}));
        panel_->selectBlock(6);
        QCOMPARE(view_->selected(), 6);
        QVERIFY(view_->viewport()->rect().contains(view_->rectOf(6)));
        QCOMPARE(clicked.size(), 1);
    }

    void keysWalkTheDiagram() {
        for (const auto& [key, block] : {std::pair{Qt::Key_Down, 1},
                                         {Qt::Key_Down, 2},
                                         {Qt::Key_Space, 7},
                                         {Qt::Key_Left, 3},
                                         {Qt::Key_Up, 2},
                                         {Qt::Key_Right, 7},
                                         {Qt::Key_Home, 1}}) {
            QTest::keyClick(view_, key);
            QCOMPARE(view_->selected(), block);
        }
        QCOMPARE(view_->accessibleDescription(), "Block 1: GENERATE 10");
    }

    void keysZoomAndFit() {
        QTest::keyClick(view_, Qt::Key_1);
        QTest::keyClick(view_, Qt::Key_Plus);
        QCOMPARE(view_->zoom(), 1.25);
        QVERIFY(!view_->viewport()->rect().contains(view_->rectOf(1) | view_->rectOf(6)));
        QTest::keyClick(view_, Qt::Key_0);
        QTRY_VERIFY(
            view_->viewport()->rect().contains(view_->rectOf(1) | view_->rectOf(6) | view_->rectOf(7)));
    }

    void anErrorKeepsTheLastPicture() {
        const auto* notice = panel_->findChild<QLabel*>("notice");
        panel_->selectBlock(1);
        setText(" GENERATE (1+\n");
        QCOMPARE(view_->picture().flow.size(), 7U);
        QVERIFY(notice->isVisible());
        QTest::keyClick(view_, Qt::Key_Return);
        QTest::keyClick(view_, Qt::Key_Delete);
        QVERIFY(openedForm() == nullptr);
        QCOMPARE(text_, " GENERATE (1+\n");
        setText(" GENERATE (1+2)\n");
        QCOMPARE(view_->picture().flow.size(), 1U);
        QVERIFY(!notice->isVisible());
    }

    void theLatestOfSeveralLargeModelsIsShown() {
        for (const int blocks : {400, 500, 600})
            setText(QString(" ADVANCE 1\n").repeated(blocks));
        QTRY_COMPARE(view_->picture().flow.size(), 600U);
        setText(QString(" ADVANCE 1\n").repeated(700));
        setText(kShop);
        QTest::qWait(300);
        QCOMPARE(view_->picture().flow.size(), 7U);
    }

    void theFormEditsTheText() {
        panel_->selectBlock(1);
        QTest::keyClick(view_, Qt::Key_Return);
        BlockForm* form = openedForm();
        QVERIFY(form != nullptr);
        auto* spread = form->findChild<QComboBox*>("B");
        QTest::keyClicks(spread, "(4");
        QTest::keyClick(spread, Qt::Key_Return);
        QVERIFY(form->isVisible());
        QVERIFY(!form->findChild<QLabel*>("problem")->text().isEmpty());
        QTest::keyClicks(spread, ")");
        QTest::keyClick(spread, Qt::Key_Return);
        QCOMPARE(text_, QString(kShop).replace("GENERATE  10", "GENERATE  10,(4)"));
    }

    void thePaletteInsertsAndDeleteRemoves() {
        panel_->selectBlock(5);
        QTest::keyClick(view_, Qt::Key_Insert);
        auto* palette = panel_->findChild<BlockPalette*>();
        QVERIFY(palette->hasFocus());
        QTest::keyClicks(palette, "rel");
        emit palette->itemActivated(palette->currentItem());
        auto* facility = openedForm()->findChild<QComboBox*>("A");
        QTest::keyClick(facility, Qt::Key_Down);
        QCOMPARE(facility->currentText(), "Clerk");
        QTest::keyClick(facility, Qt::Key_Return);
        QCOMPARE(text_, QString(kShop).replace("Bays\n", "Bays\n     RELEASE   Clerk\n"));
        QCOMPARE(view_->selected(), 6);
        panel_->findChild<QAction*>("remove")->trigger();
        QCOMPARE(text_, kShop);
    }

    void escapeClosesThePalette() {
        QTest::keyClick(view_, Qt::Key_Insert);
        auto* palette = panel_->findChild<BlockPalette*>();
        QVERIFY(palette->isVisible());
        QTest::keyClick(palette, Qt::Key_Escape);
        QVERIFY(!palette->isVisible() && view_->hasFocus());
    }

    void aRunIsShownInWordsAsWellAsColour() {
        const QImage still = view_->grab().toImage();
        LiveState state = shopInMidRun();
        state.moves.clear();
        panel_->setLive(state);
        const Flowchart& flow = view_->picture().flow;
        QCOMPARE(view_->live().gaugeText(flow[2], true), "2 now · mean 1.5");
        QCOMPARE(view_->live().gaugeText(flow[3], true), "busy · 87% bottleneck");
        QCOMPARE(view_->live().gaugeText(flow[4], true), "3/4 · 25%");
        QCOMPARE(view_->live().heatOf(flow[2]), 0.6);
        QVERIFY(view_->live().describe(flow[2]).startsWith("Entered: 9. In the block now: 2."));
        QVERIFY(view_->grab().toImage() != still);
        panel_->clearLive();
        QCOMPARE(view_->grab().toImage(), still);
    }

    void countsAreNotShownOnOtherBlocks() {
        panel_->setLive(shopInMidRun());
        QVERIFY(view_->showsRun());
        setText(QString(kShop).replace("Q$Line,3", "Q$Line,4"));
        QVERIFY(view_->showsRun());
        setText(QString(kShop).remove("     QUEUE     Line\n"));
        QVERIFY(!view_->showsRun());
    }

    void aTokenFollowsItsArrow() {
        const Sheet& sheet = view_->picture().sheet;
        const LiveLayer live(shopInMidRun());
        QCOMPARE(live.tokenAt(sheet, 0)->first, restingPlace(*sheet.nodeOf(2)));
        const QPointF halfway = live.tokenAt(sheet, 0.5)->first;
        QCOMPARE(halfway.y(), sheet.nodeOf(2)->centre.y());
        QVERIFY(halfway.x() > sheet.nodeOf(2)->centre.x() && halfway.x() < sheet.nodeOf(7)->centre.x());
        QCOMPARE(live.tokenAt(sheet, 1),
                 std::optional(std::pair(restingPlace(*sheet.nodeOf(7)), std::int64_t{12})));
    }
};
GPSS_TEST(DiagramPanelTest)

} // namespace gpss::ui

#include "diagram_panel_test.moc"
