#include "engine/source/message_text.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/user.h"
#include "ui/chains/chain_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollArea>

namespace gpss::test {

class SmallScreenTest : public QObject {
    Q_OBJECT

    static QSize firstSizeOn(const QSize& screen) {
        constexpr int kTaskBarHeight = 40;
        return ui::MainWindow::firstSize(screen - QSize(0, kTaskBarHeight));
    }

    static bool isClipped(const QWidget* widget) {
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            if (label->text().isEmpty())
                return false;
            return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                     : label->minimumSizeHint().width() > label->width();
        }
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
            return !button->text().isEmpty() && button->minimumSizeHint().width() > button->width();
        // A view's tool bar puts the buttons that do not fit in a menu, but the window's would lose the
        // clock.
        const bool mustBeWhole = widget->inherits("QTabBar") ||
                                 (widget->inherits("QToolBar") && widget->parentWidget()->isWindow());
        return mustBeWhole && widget->sizeHint().width() > widget->width();
    }

    /// A control may lie below the edge of a view that scrolls, but never past its side.
    static bool isOutOfReach(const QWidget* widget) {
        if (!widget->inherits("QAbstractButton") && (widget->focusPolicy() & Qt::TabFocus) == 0)
            return false;
        bool scrolls = false;
        for (const QWidget* parent = widget->parentWidget(); parent != nullptr;
             parent = parent->parentWidget()) {
            const QRect place(widget->mapTo(parent, QPoint()), widget->size());
            scrolls = scrolls || qobject_cast<const QScrollArea*>(parent->parentWidget()) != nullptr;
            if (place.left() < 0 || place.right() > parent->width() ||
                (!scrolls && place.bottom() > parent->height()))
                return true;
        }
        return false;
    }

    static QStringList faultsOf(const QWidget& window) {
        QStringList faults;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            if (widget->isVisible() && (isClipped(widget) || isOutOfReach(widget)))
                faults << QString("%1 '%2' in %3")
                              .arg(widget->metaObject()->className(), widget->property("text").toString(),
                                   widget->parent()->metaObject()->className());
        }
        return faults;
    }

private slots:
    void init() { User::forgetEarlierWindows(); }
    void cleanup() { installTranslations("en"); }

    void theFirstWindowFitsTheScreen() {
        const QSize frame(8, 40);
        User user;
        user.window().openExample("one-server.gps");
        QVERIFY(user.pressAndSettle("F10"));
        for (const QSize& screen : {QSize(1024, 768), QSize(1280, 720), QSize(1366, 768)}) {
            user.window().resize(firstSizeOn(screen));
            QApplication::processEvents();
            QCOMPARE((user.window().size() + frame).expandedTo(screen), screen);
        }
    }

    void aLaptopShowsEnoughOfTheTextAndTheFec() {
        installTranslations("ru");
        User user;
        user.window().resize(firstSizeOn({1366, 768}));
        user.open("busy.gps",
                  "GENERATE 1\nADVANCE 20\nSEIZE Desk\nADVANCE 2\nRELEASE Desk\nTERMINATE 1\nSTART 30\n");
        QVERIFY(user.pressAndSettle("F5"));
        user.press("Ctrl+1");
        const QPlainTextEdit* text = user.editor()->textEdit();
        QTRY_VERIFY(text->viewport()->height() / text->fontMetrics().lineSpacing() >= 28);
        QTRY_VERIFY(text->viewport()->width() >= text->fontMetrics().horizontalAdvance(QString(80, '0')));
        QVERIFY(user.pressAndSettle("Ctrl+F10"));
        const auto* chains = user.front()->findChild<ui::ChainView*>();
        const auto rowsOfFec = [&] {
            const ui::PlacedBox* fec = chains->placement().boxOf({Place::Future, {}});
            return fec != nullptr ? fec->seats.size() : 0;
        };
        QTRY_VERIFY(rowsOfFec() >= 6);
    }

    void nothingIsClippedOrOutOfReach_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "ru", "uk"})
            QTest::newRow(language) << language;
    }

    void nothingIsClippedOrOutOfReach() {
        QFETCH(const QString, language);
        installTranslations(language);
        User user;
        const QSize size = firstSizeOn({1024, 768});
        user.window().resize(size);
        QStringList faults;
        const auto look = [&] {
            // Nested layouts settle one level for each round of events.
            for (int round = 0; round < 8; ++round)
                QApplication::processEvents();
            faults << faultsOf(user.window());
            QCOMPARE(user.window().size(), size);
        };
        const auto lookAtEveryPane = [&] {
            for (int pane = 0; pane < ui::kTitledPanes; ++pane) {
                user.showPane(pane);
                look();
            }
            user.press("Ctrl+1");
            look();
        };
        look();
        user.window().openExample("one-server.gps");
        user.model().text().freshAnalysis(); // Otherwise it may arrive between a layout and the look at it.
        lookAtEveryPane();
        QVERIFY(user.pressAndSettle("F5"));
        lookAtEveryPane();
        for (int side = 0; side < ui::kSidePanes; ++side) {
            user.showPane(ui::kTitledPanes + side);
            look();
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

GPSS_TEST(SmallScreenTest)

} // namespace gpss::test

#include "small_screen_test.moc"
