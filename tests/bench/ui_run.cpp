// A full-speed run with the panels open against the terminal's, and a million transactions on the FEC.

#include "engine/driver/collect_report.h"
#include "ui/chains/chains_panel.h"
#include "ui/chains/clock_indicator.h"
#include "ui/chains/entities_panel.h"
#include "ui/chains/phase_table_panel.h"
#include "ui/chains/sentence_bar.h"
#include "ui/chains/timeline.h"
#include "ui/session/session.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QGridLayout>
#include <QScrollBar>
#include <QTableView>
#include <QTimer>

#include <fmt/format.h>

#include <ctime>

namespace {

using namespace gpss;
using namespace gpss::ui;

/// Elapsed time, or the process's CPU time if that is less: then other programs have kept it waiting.
class Stopwatch {
public:
    Stopwatch() { start(); }

    void start() {
        timer_.start();
        cpu_ = std::clock();
    }
    [[nodiscard]] double milliseconds() const {
        return std::min(static_cast<double>(timer_.nsecsElapsed()) / 1e6,
                        1000.0 * static_cast<double>(std::clock() - cpu_) / CLOCKS_PER_SEC);
    }

private:
    QElapsedTimer timer_;
    std::clock_t cpu_ = 0;
};

/// Notes the longest time for which one event has held up the window.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        const Stopwatch timer;
        const bool result = QApplication::notify(receiver, event);
        longest = std::max(longest, timer.milliseconds());
        return result;
    }

    double longest = 0;
};

void waitUntil(const std::function<bool()>& isDone) {
    while (!isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void waitFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void measureSpeed(Session& session, const char* name, const QString& more) {
    SourceFile source = readSource(QString(GPSS_SOURCE_DIR "/tests/bench/models/%1.gps").arg(name));
    source.text += more;
    const auto program = translateModel(source).program;
    double terminal = std::numeric_limits<double>::infinity();
    double window = terminal;
    for (int repeat = 0; repeat < 3; ++repeat) {
        session.load({program});
        waitUntil([&] { return session.isSettled(); });
        Stopwatch timer;
        ModelHost host;
        Simulation simulation(program);
        while (simulation.run(host) == Outcome::Report)
            collectReport(simulation);
        terminal = std::min(terminal, timer.milliseconds());

        timer.start();
        session.run();
        waitUntil([&] { return !session.isRunning(); });
        window = std::min(window, timer.milliseconds());
    }
    fmt::print("speed in the window, {}: {:.0f} % of the terminal's (target: 80 or more)\n", name,
               100 * terminal / window);
}

void measureMillion(Session& session, const QWidget& window, TimedApplication& application) {
    session.load(
        {translateModel({"million.gps", "GENERATE ,,,1000000\nAgain ADVANCE (Exponential(1,0,1000000))\n"
                                        "TRANSFER ,Again\nSTART 1\n"})
             .program});
    application.longest = 0;
    QScrollBar* bar = window.findChild<QTableView*>("futureChain")->verticalScrollBar();
    double slowestPause = 0;
    double slowestRows = 0;
    for (int round = 0; round < 10; ++round) {
        session.run();
        waitUntil([&] { return session.frame()->status == Status::Running && session.frame()->clock > 0; });
        waitFor(200 + 37 * round);
        Stopwatch timer;
        session.pause();
        waitUntil([&] { return !session.isRunning(); });
        slowestPause = std::max(slowestPause, timer.milliseconds());
        waitUntil([&] { return session.isSettled(); });
        for (int jump = 1; jump <= 3; ++jump) {
            timer.start();
            bar->setValue(bar->maximum() / 31 * (3 * round + jump));
            waitUntil([&] { return session.isSettled(); });
            slowestRows = std::max(slowestRows, timer.milliseconds());
        }
    }
    fmt::print("longest frame, a million on the FEC: {:.0f} ms (target: under 50)\n", application.longest);
    fmt::print("slowest Pause, a million on the FEC: {:.0f} ms (target: under 50)\n", slowestPause);
    fmt::print("rows after a jump of the scroll bar, a million on the FEC: {:.0f} ms (target: none)\n",
               slowestRows);
}

} // namespace

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    TimedApplication application(argc, argv);
    Session session;
    QWidget window;
    auto* layout = new QGridLayout(&window);
    layout->addWidget(new ClockIndicator(&session), 0, 0, 1, 2);
    layout->addWidget(new EntitiesPanel(&session), 1, 0);
    layout->addWidget(new ChainsPanel(&session), 1, 1);
    layout->addWidget(new SentenceBar(&session), 2, 0, 1, 2);
    layout->addWidget(new Timeline(&session), 3, 0, 1, 2);
    layout->addWidget(new PhaseTablePanel(&session), 4, 0, 1, 2);
    window.resize(1280, 800);
    window.show();
    waitFor(100);

    measureSpeed(session, "mm1", "START 4000000\n");
    measureSpeed(session, "hold", "START 1\n");
    measureSpeed(session, "jobshop", "START 200000\n");
    measureMillion(session, window, application);
}
