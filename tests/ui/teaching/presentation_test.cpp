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

/// What a back row could not read: text that is small or cut short, or that has to be scrolled to.
QStringList faultsOf(const PresentationWindow& window) {
    QStringList faults;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* area = qobject_cast<const QAbstractScrollArea*>(widget);
        const auto* label = qobject_cast<const QLabel*>(widget);
        const bool isMeasured =
            widget->inherits("gpss::ui::ChainsPanel") || widget->inherits("gpss::ui::SentenceBar");
        if (!widget->isVisible() || (area == nullptr && label == nullptr && !isMeasured) ||
            widget->inherits("QHeaderView"))
            continue;
        const QString name = QString(widget->metaObject()->className()) + ' ' + widget->accessibleName();
        if (widget->font().pointSizeF() < 18)
            faults << name + " is small";
        // The listing follows the active transaction, and the phase table its latest row.
        const bool mayScroll =
            widget->inherits("gpss::ui::ListingView") || widget->inherits("gpss::ui::PhaseTableView");
        bool isCut = false;
        if (area != nullptr)
            isCut = (!mayScroll && area->verticalScrollBar()->maximum() > 0) ||
                    area->horizontalScrollBar()->maximum() > 0;
        else if (isMeasured || label->wordWrap())
            isCut = widget->heightForWidth(widget->width()) > widget->height();
        else
            isCut = label->sizeHint().width() > label->width();
        if (isCut || !window.rect().contains(QRect(widget->mapTo(&window, QPoint()), widget->size())))
            faults << name + " is clipped";
    }
    return faults;
}

} // namespace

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

void addProjectors() {
    QTest::addColumn<QString>("language");
    QTest::addColumn<QSize>("size");
    for (const char* language : {"en", "ru", "uk"}) {
        QTest::addRow("%s 1024", language) << language << QSize(1024, 768);
        QTest::addRow("%s 1280", language) << language << QSize(1280, 720);
    }
}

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

    void everyLessonFitsAProjector_data() { addProjectors(); }
    void everyLessonFitsAProjector() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        installTranslations(language);
        Lecture lecture;
        const LessonPlayer& player = lecture.room.player;
        QVERIFY(lecture.begin(size));
        QStringList faults;
        for (const LessonEntry& entry : lessonsIn(builtInLessonFolder(), language)) {
            QVERIFY(lecture.room.panel.openLesson(entry.id));
            lecture.settle();
            for (int page = 0; page < player.pageCount(); ++page) {
                QCOMPARE(player.pageNumber(), page);
                QCOMPARE(lecture.window.size(), size);
                for (const QString& fault : faultsOf(lecture.window))
                    faults << QString("%1, page %2: %3").arg(entry.id).arg(page + 1).arg(fault);
                if (player.page().question)
                    QTest::keyClicks(QApplication::focusWidget(), "123");
                lecture.press(player.page().question ? Qt::Key_Return : Qt::Key_PageDown);
            }
            QCOMPARE(player.givenAnswer(), "123");
        }
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

    void allOfAFacilitysChainsFitAProjector_data() { addProjectors(); }
    void allOfAFacilitysChainsFitAProjector() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        installTranslations(language);
        Lecture lecture;
        lecture.room.load(readSource(test::sourcePath("tests/models/cases/chains/facility.gps")));
        QVERIFY(lecture.begin(size));
        QStringList faults;
        std::size_t mostChains = 0;
        for (int phase = 1; phase <= 30; ++phase) {
            lecture.press(Qt::Key_PageDown);
            mostChains = std::max(mostChains, lecture.room.session.frame()->otherChains.size());
            for (const QString& fault : faultsOf(lecture.window))
                faults << QString("phase %1: %2").arg(phase).arg(fault);
        }
        QCOMPARE(mostChains, 4U);
        QCOMPARE(lecture.room.session.frame()->status, Status::Finished);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};
GPSS_TEST(PresentationTest)

} // namespace gpss::ui

#include "presentation_test.moc"
