#include "tests/support/suite.h"
#include "tests/ui/shell/user.h"
#include "ui/examples/catalogue.h"

#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QTextBlock>

namespace gpss::test {
namespace {

/// Does anything, in any order, without waiting for answers.
class Monkey {
public:
    Monkey(User& user, quint32 seed) : user_(user), random_(seed) {}

    void act() {
        using enum ui::Command;
        const int roll = below(100);
        if (user_.front() == nullptr || roll < 3)
            openSomething();
        else if (roll < 9)
            trigger({EditMode, StepMode, ResultsMode, ExperimentMode, DiagramAlone, EnlargeLower,
                     ToggleDiagram, ToggleChains, Locate, Start, Reset, Clear, Show, Preferences, Manual,
                     GpssWorldNames});
        else if (roll < 11)
            trigger({ui::commandOf(static_cast<ui::Pane>(below(ui::kTitledPanes)))});
        else if (roll < 45)
            trigger({NextPhase, NextPhase, NextMove, NextBlock, NextStatement});
        else if (roll < 58)
            trigger({BackPhase, BackMove, BackBlock, Back, BackStatement, RunBack, WhoChanged});
        else if (roll < 66)
            trigger({Run});
        else if (roll < 76)
            trigger({RunAnew, Restart, Stop, RunToCursor, RunUntilMoves, ToggleBreakpoint, EditBreakpoint,
                     NextTab, StartPage, Vectors, NextArea, CopyPhaseTable, Explain, Predict, Lessons});
        else if (roll < 79)
            closeTab();
        else if (roll < 85)
            edit();
        else if (roll < 90)
            user_.showPane(below(ui::kTitledPanes + ui::kSidePanes));
        else
            useThePanels();
        if (below(3) == 0)
            QApplication::processEvents();
        if (below(20) == 0)
            QTest::qWait(10);
    }

private:
    int below(qsizetype bound) { return static_cast<int>(random_.bounded(static_cast<quint32>(bound))); }

    void trigger(const QList<ui::Command>& commands) {
        user_.window().action(commands[below(commands.size())])->trigger();
    }

    void openSomething() {
        const QStringList awkward{"GENERATE 1\nTERMINATE\nSTART 1\n", "GENERATE 3\nTERMINATE 1\n",
                                  "GENERATE ,,,1\nAgain TRANSFER ,Again\nSTART 1\n",
                                  "GENERATE 2\nRELEASE Desk\nTERMINATE 1\nSTART 1\n", ""};
        if (below(3) == 0)
            user_.window().tabs()->openText("awkward", awkward[below(awkward.size())]);
        else
            user_.window().openExample(gallery_[below(std::ssize(gallery_))].fileName);
    }

    void closeTab() {
        user_.editor()->document()->setModified(false);
        trigger({ui::Command::CloseTab});
    }

    void edit() {
        QTextDocument* document = user_.editor()->document();
        QTextCursor cursor(document->findBlockByNumber(below(document->blockCount())));
        user_.editor()->textEdit()->setTextCursor(cursor);
        switch (below(6)) {
        case 0: cursor.insertText("ADVANCE 1\n"); break;
        case 1: cursor.insertText(below(2) == 0 ? ";" : "?"); break;
        case 2:
            user_.model().text().setScheduler(below(2) == 0 ? Scheduler::Textbook : Scheduler::Chains);
            break;
        default: document->undo();
        }
    }

    void useThePanels() {
        const QStringList commands{"START 2", "RESET", "CLEAR", "SHOW AC1", "STEP 3", "nonsense", "AC1+1"};
        ui::Session& session = user_.session();
        switch (below(6)) {
        case 0: session.send(commands[below(commands.size())]); break;
        case 1: session.seekTick(below(500)); break;
        case 2: session.play(); break;
        case 4: session.goToChange({.type = Subject::Type::Expression, .name = "N1"}); break;
        case 3: session.selectBlock(below(12)); break;
        default: session.selectTransaction(below(6));
        }
    }

    User& user_;
    QRandomGenerator random_;
    std::vector<ui::Example> gallery_ = ui::examples();
};

/// Whether a frame has the blocks of the model that was loaded last. The console is sent no blocks.
bool belongsToTheRun(const ui::Frame& frame, const ui::Model& model) {
    if (frame.status == ui::Status::Empty)
        return true;
    return model.running() && std::ranges::equal(frame.blocks, model.running()->parsed.blocks(), {},
                                                 &BlockRow::verb, &Statement::verb);
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void init() { User::forgetEarlierWindows(); }

    void survivesRandomActions_data() {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("GPSS_MONKEY_SEED");
        for (int seed = first; seed < first + 3; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void survivesRandomActions() {
        QFETCH(const int, seed);
        User user;
        int frames = 0;
        int staleFrames = 0;
        const QObject listener;
        connect(user.window().tabs(), &ui::ModelTabs::pageAdded, &listener, [&](ui::ModelPage* page) {
            connect(&page->model().session(), &ui::Session::frameChanged, &listener,
                    [&, page, generation = std::uint64_t{0}](const ui::FramePtr& frame) mutable {
                        ++frames;
                        if (frame->generation < generation || !belongsToTheRun(*frame, page->model()))
                            ++staleFrames;
                        generation = frame->generation;
                    });
        });
        Monkey monkey(user, seed);
        for (int action = 1; action <= 1000; ++action) {
            monkey.act();
            if (action % 50 != 0)
                continue;
            for (ui::ModelPage* page : user.window().tabs()->pages())
                page->model().session().pause();
            for (ui::ModelPage* page : user.window().tabs()->pages()) {
                const ui::Session& session = page->model().session();
                QVERIFY2(QTest::qWaitFor([&] { return session.isSettled(); }, kPatience),
                         "The session hangs");
                QCOMPARE(session.frame()->status == ui::Status::Empty, !page->model().running());
            }
        }
        QVERIFY(frames >= 20);
        QCOMPARE(staleFrames, 0);
    }
};

GPSS_TEST(MonkeyTest)

} // namespace gpss::test

#include "monkey_test.moc"
