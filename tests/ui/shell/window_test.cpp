#include "engine/source/message_text.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/user.h"
#include "ui/diagram/diagram_panel.h"
#include "ui/help/help_view.h"
#include "ui/teaching/lesson_panel.h"
#include "ui/teaching/presentation_window.h"

#include <QAccessible>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QSettings>

namespace gpss::test {

using ui::Pane;

class WindowTest : public QObject {
    Q_OBJECT

    /// Parts of a larger control, such as the line of a spin box, go by that control's name.
    static bool needsAName(const QWidget* widget) {
        const QWidget* parent = widget->parentWidget();
        return widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
               widget->focusProxy() == nullptr && !parent->inherits("QAbstractSpinBox") &&
               !parent->inherits("QComboBox") && !parent->inherits("QAbstractItemView");
    }

private slots:
    void init() { User::forgetEarlierWindows(); }
    void cleanup() { installTranslations("en"); }

    void tabsBreakpointsAndLayoutComeBack() {
        User user;
        const QString first = user.open("first.gps", "GENERATE 5\nTERMINATE 1\n");
        user.press("Down");
        user.press("F9");
        user.model().text().setScheduler(Scheduler::Textbook);
        QVERIFY(user.window().openExample("one-server.gps"));
        const QString gone = user.open("gone.gps", "");
        user.press("Ctrl+Tab");
        user.session().setWatches({"AC1"});
        auto breakpoints = user.session().breakpoints();
        breakpoints.push_back({.type = Breakpoint::Type::Condition, .condition = "AC1 > 5"});
        user.session().setBreakpoints(breakpoints);
        user.press("Alt+2");
        for (QAction* action : user.window().findChild<QMenuBar*>()->actions().at(4)->menu()->actions()) {
            if (action->text() == "&Diagram or Network")
                action->trigger();
        }
        QVERIFY(user.window().close());
        QVERIFY(QFile::remove(gone));

        user.startAgain();
        QCOMPARE(user.window().tabs()->count(), 2);
        QCOMPARE(user.model().file().path(), first);
        QCOMPARE(user.editor()->breakpoints(), QList<int>{2});
        QCOMPARE(user.editor()->cursorLine(), 2);
        QVERIFY(user.model().text().options().scheduler == Scheduler::Textbook);
        QVERIFY(std::ranges::is_permutation(user.session().breakpoints(), breakpoints));
        QCOMPARE(user.session().watches(), QStringList{"AC1"});
        user.press("Ctrl+2");
        QVERIFY(user.panes().isShown(Pane::Entities));
        QVERIFY(!user.front()->view<ui::DiagramPanel>(Pane::Diagram)->isVisible());
        QVERIFY(user.notices().contains("gone.gps"));
        QCOMPARE(ui::Settings::load().recentFiles, QStringList({gone, first}));
    }

    void newerSettingsAreNeitherUsedNorOverwritten() {
        QSettings().setValue("version", ui::Settings::kVersion + 1);
        QSettings().setValue("zoom", 4);
        User user(ui::Settings::load());
        QVERIFY(user.notices().contains("newer version"));
        user.press("Ctrl+N");
        QCOMPARE(user.editor()->zoom(), 0);
        QVERIFY(user.window().close());
        QCOMPARE(QSettings().allKeys(), QStringList({"version", "zoom"}));
    }

    void theLanguageChangesAtOnce() {
        User user;
        installTranslations("uk");
        QTRY_COMPARE(user.window().menuBar()->actions().first()->text().remove('&'), "Файл");
        QCOMPARE(user.window().action(ui::Command::NextPhase)->iconText(), "Фаза");
    }

    void everyControlHasAName() {
        User user;
        QSet<QString> nameless;
        const auto look = [&] {
            QApplication::processEvents();
            for (QWidget* widget : user.window().findChildren<QWidget*>()) {
                if (needsAName(widget) &&
                    QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                    nameless << QString("%1 in %2")
                                    .arg(widget->metaObject()->className(),
                                         widget->parent()->metaObject()->className());
            }
        };
        look();
        user.window().openExample("one-server.gps");
        QVERIFY(user.pressAndSettle("F5"));
        for (int pane = 0; pane < ui::kTitledPanes + ui::kSidePanes; ++pane) {
            user.showPane(pane);
            look();
        }
        QCOMPARE(nameless.values().join("; "), "");
    }

    void noKeyHasTwoMeanings() {
        User user;
        user.press("Ctrl+N");
        QSet<const QAction*> actions;
        for (const QMenu* menu : user.window().findChildren<QMenu*>()) {
            for (const QAction* action : menu->actions())
                actions << action;
        }
        QMap<QKeySequence, const QAction*> owners;
        for (const QAction* action : std::as_const(actions)) {
            for (const QKeySequence& keys : action->shortcuts()) {
                const QAction* other = std::exchange(owners[keys], action);
                const auto isEverywhere = [](const QAction* one) {
                    return one->shortcutContext() == Qt::WindowShortcut;
                };
                QVERIFY2(other == nullptr || !(isEverywhere(action) || isEverywhere(other)),
                         qPrintable(keys.toString()));
            }
        }
        QVERIFY(owners.size() > 40);
    }

    void f6VisitsEveryAreaAndReturnsToTheText() {
        User user;
        user.window().openExample("one-server.gps");
        QVERIFY(user.pressAndSettle("F10"));
        QSet<QWidget*> visited;
        for (int press = 0; press < 5; ++press) {
            user.press("F6");
            visited << QApplication::focusWidget();
        }
        QCOMPARE(visited.size(), 5);
        QVERIFY(user.editor()->textEdit()->hasFocus());
    }

    void f1ExplainsTheWordAtTheCursor() {
        User user;
        user.open("model.gps", "SEIZE Desk\n");
        user.press("F1");
        QVERIFY(user.window().workspace()->isShown(ui::SidePane::Help));
        QCOMPARE(user.window().workspace()->view<ui::HelpView>(ui::SidePane::Help)->currentPage().toUpper(),
                 "SEIZE");
        user.press("Shift+Esc");
        QVERIFY(!user.window().workspace()->isShown(ui::SidePane::Help));
        QVERIFY(user.front()->view<ui::DiagramPanel>(Pane::Diagram)->isVisible());
    }

    void aLessonBringsItsModelAndCanBePresented() {
        User user;
        user.press("Shift+F1");
        QVERIFY(user.window()
                    .workspace()
                    ->view<ui::LessonPanel>(ui::SidePane::Lessons)
                    ->openLesson("01-three-phases"));
        QTRY_VERIFY(user.front() != nullptr && user.model().isRunCurrent());
        QVERIFY(user.editor()->isVisible());
        user.press("Ctrl+Shift+P");
        QVERIFY(user.window().findChild<ui::PresentationWindow*>()->isVisible());
    }

    void aDiagramIsExportedWithNoDisplay() {
        const QTemporaryDir folder;
        const QString model = sourcePath("tests/models/cases/lecture.gps");
        const auto run = [&](const QStringList& arguments) {
            return runProgram(programPath("gpss-workbench"), arguments, folder.path());
        };
        const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
        qputenv("QT_QPA_PLATFORM", "no-such-display");
        const int status = run({"--export-diagram", "a.svg", model}).exitCode;
        qputenv("QT_QPA_PLATFORM", platform);
        QCOMPARE(status, 0);
        QVERIFY(readFile(folder.filePath("a.svg")).contains("PRIBOR"));

        writeFile(folder.filePath("wrong.gps"), "GENERATE 5\nADVANSE 5\n");
        const ProgramResult wrong = run({"--export-diagram", "b.svg", "wrong.gps"});
        QCOMPARE(wrong.exitCode, 1);
        QVERIFY(wrong.errors.contains("wrong.gps:2:"));
        QCOMPARE(run({"--export-diagram", "b.doc", model}).exitCode, 2);
        QCOMPARE(run({"--export-diagram", "b.svg", "missing.gps"}).exitCode, 2);
        QCOMPARE(run({"--export-diagram", "b.svg", "--dialect", "x", model}).exitCode, 2);
        QCOMPARE(run({"--export-diagram", "b.svg", "--encoding", "x", model}).exitCode, 2);
        QVERIFY(!QFile::exists(folder.filePath("b.svg")));
    }
};

GPSS_TEST(WindowTest)

} // namespace gpss::test

#include "window_test.moc"
