#include "engine/source/message_text.h"
#include "tests/support/suite.h"
#include "tests/ui/teaching/classroom.h"
#include "ui/teaching/presentation_window.h"

#include <QAbstractScrollArea>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QSignalSpy>

namespace gpss::ui {
namespace {

/// What a back row could not read: text that is small, or that has to be scrolled to.
QStringList faultsOf(const QWidget& window) {
    QStringList faults;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* area = qobject_cast<const QAbstractScrollArea*>(widget);
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (!widget->isVisible() || (area == nullptr && label == nullptr) || widget->inherits("QHeaderView"))
            continue;
        const QString name = QString(widget->metaObject()->className()) + ' ' + widget->accessibleName();
        if (widget->font().pointSizeF() < 18)
            faults << name + " is small";
        const bool isCut = area != nullptr ? area->verticalScrollBar()->maximum() > 0 ||
                                                 area->horizontalScrollBar()->maximum() > 0
                                           : label->sizeHint().width() > label->width();
        if (isCut || !window.rect().contains(QRect(widget->mapTo(&window, QPoint()), widget->size())))
            faults << name + " is clipped";
    }
    return faults;
}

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
        QVERIFY(window.findChild<QLabel*>("keys")->isVisible());
        press({Qt::Key_Escape});
        QCOMPARE(closings.size(), 0);
        press({Qt::Key_Escape});
        QCOMPARE(closings.size(), 1);
    }

    void theFirstLessonsFitAProjector_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        for (const char* language : {"en", "ru", "uk"}) {
            QTest::addRow("%s 1024", language) << language << QSize(1024, 768);
            QTest::addRow("%s 1280", language) << language << QSize(1280, 720);
        }
    }
    void theFirstLessonsFitAProjector() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        installTranslations(language);
        Classroom room;
        PresentationWindow window(&room.session, &room.player);
        window.resize(size);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QStringList faults;
        for (const char* id : {"01-three-phases", "02-time-ties"}) {
            QVERIFY(room.panel.openLesson(id));
            QVERIFY(room.settle());
            for (int page = 0; page < room.player.pageCount(); ++page) {
                QVERIFY(room.settle());
                QCoreApplication::processEvents();
                QCOMPARE(room.player.pageNumber(), page);
                QCOMPARE(window.size(), size);
                for (const QString& fault : faultsOf(window))
                    faults << QString("%1, page %2: %3").arg(id).arg(page + 1).arg(fault);
                QTest::keyClick(&window, Qt::Key_PageDown);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};
GPSS_TEST(PresentationTest)

} // namespace gpss::ui

#include "presentation_test.moc"
