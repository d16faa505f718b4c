#include "engine/source/message_text.h"
#include "tests/support/suite.h"
#include "tests/ui/teaching/classroom.h"
#include "ui/chains/phase_table_view.h"
#include "ui/charts/plot.h"
#include "ui/charts/plot_view.h"
#include "ui/editor/colours.h"
#include "ui/teaching/listing_view.h"
#include "ui/teaching/presentation_window.h"
#include "ui/teaching/result_slides.h"
#include "ui/teaching/stage.h"
#include "ui/teaching/time_axis.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QApplication>
#include <QLabel>
#include <QScrollBar>
#include <QSignalSpy>

namespace gpss::ui {
namespace {

/// A presentation on a projector of the given size.
struct Lecture {
    Classroom room;
    PresentationWindow window{&room.session, &room.player};

    [[nodiscard]] bool begin(QSize size = {1024, 768}) {
        if (room.translation)
            window.setModel(room.translation);
        window.resize(size);
        window.show();
        return QTest::qWaitForWindowActive(&window);
    }

    void press(Qt::Key key, int times = 1) const {
        for (int time = 0; time < times; ++time) {
            QTest::keyClick(QApplication::focusWidget(), key);
            settle();
        }
    }

    void settle() const {
        QVERIFY(room.settle());
        // A layout asks the one around it for room by a posted event.
        for (int depth = 0; depth < 3; ++depth)
            QCoreApplication::processEvents();
    }

    template <class View>
    [[nodiscard]] View* shown() const {
        auto* view = window.findChild<View*>();
        return view != nullptr && view->isVisible() ? view : nullptr;
    }
};

} // namespace

class PresentationTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { installTranslations("en"); }

    void aClickerStepsTheRun() {
        Classroom room;
        room.load(lectureModel());
        PresentationWindow window(&room.session, &room.player);
        window.setModel(room.translation);
        window.present();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        const auto press = [&](std::initializer_list<Qt::Key> keys) {
            for (const Qt::Key key : keys)
                QTest::keyClick(&window, key);
            return room.settle() ? room.chains() : QString();
        };
        QCOMPARE(press({Qt::Key_PageDown, Qt::Key_PageDown}), "80|[1,ASAP,-,0,1]|[2,1000,-,0,8]");
        QCOMPARE(press({Qt::Key_PageUp}), "0||[1,80,-,0,1] [2,1000,-,0,8]");
        QCOMPARE(press({Qt::Key_Tab, Qt::Key_PageDown, Qt::Key_3, Qt::Key_PageDown}),
                 "80|[1,ASAP,1,0,2]|[2,1000,-,0,8]");

        const QSignalSpy closings(&window, &PresentationWindow::closed);
        press({Qt::Key_F1});
        QVERIFY(window.findChild<QWidget*>("keys")->isVisible());
        press({Qt::Key_Escape});
        QCOMPARE(closings.size(), 0);
        press({Qt::Key_Escape});
        QCOMPARE(closings.size(), 1);
    }

    void eachFigureHasItsKey() {
        Lecture lecture;
        lecture.room.load(lectureModel());
        QVERIFY(lecture.begin());
        lecture.press(Qt::Key_PageDown, 7);
        QCOMPARE(lecture.window.findChild<QLabel*>("counter")->text(), "Termination counter 1");
        lecture.press(Qt::Key_F7);
        QCOMPARE(lecture.shown<TimeAxis>()->text(),
                 "Past events: 80, 140, 150. Scheduled events: 195, 195, 1000.");
        lecture.press(Qt::Key_F3);
        QCOMPARE(lecture.shown<PhaseTableView>()->model()->rowCount(), 8);
        lecture.press(Qt::Key_F4);
        QCOMPARE(lecture.shown<PlotView>()->plot().content().title, "Utilisation");
        // The server has been busy from 80 to 150, which is 0.467 of the time.
        lecture.press(Qt::Key_F6);
        QVERIFY(lecture.shown<ReportSlide>()->toPlainText().contains("UTIL.\n0.467"));
        lecture.press(Qt::Key_F6);
        QVERIFY(lecture.shown<ReportSlide>()->toPlainText().startsWith("\nQueues"));
        for (const char* view :
             {"gpss::ui::ListingView", "gpss::ui::DiagramPanel", "gpss::ui::NetworkPanel"}) {
            lecture.press(Qt::Key_Tab);
            QVERIFY2(lecture.shown<Stage>()->figure()->inherits(view), view);
            for (const QAbstractButton* button : lecture.window.findChildren<QAbstractButton*>())
                QVERIFY2(!button->isVisible(), qPrintable(button->text()));
        }
        lecture.press(Qt::Key_End);
        QCOMPARE(lecture.window.findChild<QLabel*>("counter")->text(), "Termination counter 0");
    }

    void textGrowsButNeverFallsBelow18Points() {
        Lecture lecture;
        lecture.room.load(lectureModel());
        QVERIFY(lecture.begin());
        const auto leastPoints = [&] {
            double least = 100;
            for (const QAbstractScrollArea* area : lecture.window.findChildren<QAbstractScrollArea*>())
                least = area->isVisible() ? std::min(least, area->font().pointSizeF()) : least;
            return least;
        };
        lecture.press(Qt::Key_Plus, 3);
        QCOMPARE(leastPoints(), 24.0);
        QCOMPARE(lecture.window.size(), QSize(1024, 768));
        lecture.press(Qt::Key_Minus, 5);
        QCOMPARE(leastPoints(), 18.0);
    }

    void theListingHasTheEditorsColours() {
        Lecture lecture;
        lecture.room.load({"a.gps", "Top GENERATE 1000000\n TEST E Q$Line,0\n START 1\n"});
        QVERIFY(lecture.begin());
        const QImage shot = lecture.shown<ListingView>()->grab().toImage();
        QSet<QRgb> colours;
        for (int y = 0; y < shot.height() / 3; ++y) {
            for (int x = 0; x < shot.width(); ++x)
                colours << shot.pixel(x, y);
        }
        using enum Token::Role;
        for (const Token::Role role : {Label, Block, Command, Number, Attribute})
            QVERIFY(colours.contains(
                EditorColours(lecture.window.palette()).formatOf(role).foreground().color().rgb()));
    }

    void aDistantEventDoesNotSqueezeTheTimeAxis() {
        const AxisRange range = axisRangeOf({{80, 140}, true}, 140, {150, 195, 1000}, 10);
        QCOMPARE(range.from, 0.0);
        QVERIFY(range.to >= 195 && range.to < 300);
        QCOMPARE_GE(axisRangeOf({{80, 140}, true}, 140, {1000}, 10).to, 1000);
    }
};
GPSS_TEST(PresentationTest)

} // namespace gpss::ui

#include "presentation_test.moc"
