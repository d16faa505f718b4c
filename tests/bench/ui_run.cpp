// A full-speed run with the panels open against the terminal's, and a million transactions on one chain.

#include "engine/driver/collect_report.h"
#include "ui/chains/chain_view.h"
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
#include <QTimer>

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <stdexcept>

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

/// The scroll bar of the longest chain's box.
QScrollBar* longestScrollBar(const QWidget& window) {
    const auto bars = window.findChild<ChainView*>()->viewport()->findChildren<QScrollBar*>();
    return *std::ranges::max_element(
        bars, {}, [](const QScrollBar* bar) { return bar->isVisible() ? bar->maximum() : 0; });
}

/// `blocks` follow a GENERATE of `count` transactions, and keep them on one chain. A timer keeps the run
/// going.
void measureLongChain(Session& session, const QWidget& window, TimedApplication& application, int count,
                      const char* chain, const QString& blocks) {
    const QString model = QString("Pool STORAGE 3\nGENERATE ,,,%1\n%2\nGENERATE 1\nTERMINATE\nSTART 1\n")
                              .arg(count)
                              .arg(blocks);
    session.load({translateModel({"million.gps", model}).program});
    application.longest = 0;
    double slowestPause = 0;
    double slowestRows = 0;
    double slowestStep = 0;
    const auto timeOf = [&](const std::function<void()>& act) {
        const Stopwatch timer;
        act();
        waitUntil([&] { return session.isSettled(); });
        return timer.milliseconds();
    };
    for (int round = 0; round < 10; ++round) {
        session.run();
        waitUntil([&] { return session.frame()->status == Status::Running && session.frame()->clock > 0; });
        waitFor(200 + 37 * round);
        const Stopwatch timer;
        session.pause();
        waitUntil([&] { return !session.isRunning(); });
        slowestPause = std::max(slowestPause, timer.milliseconds());
        waitUntil([&] { return session.isSettled(); });
        slowestStep = std::max(slowestStep, timeOf([&] { session.step(StepSize::Block); }));
        QScrollBar* bar = longestScrollBar(window);
        if (bar->maximum() < count / 2)
            throw std::runtime_error(fmt::format("the transactions are not on {}", chain));
        for (int jump = 1; jump <= 3; ++jump)
            slowestRows =
                std::max(slowestRows,
                         timeOf([&] { bar->setSliderPosition(bar->maximum() / 31 * (3 * round + jump)); }));
        timeOf([&] { bar->setSliderPosition(0); });
    }
    fmt::print("longest frame, {} on {}: {:.0f} ms (target: under 50)\n", count, chain, application.longest);
    fmt::print("slowest Pause, {} on {}: {:.0f} ms (target: under 50)\n", count, chain, slowestPause);
    fmt::print("slowest block step, {} on {}: {:.0f} ms (target: none)\n", count, chain, slowestStep);
    fmt::print("rows after a jump of the scroll bar, {} on {}: {:.0f} ms (target: none)\n", count, chain,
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

    // With a number as its argument, the program only tries the long chains, with so many transactions.
    const int given = QCoreApplication::arguments().value(1).toInt();
    if (given == 0) {
        measureSpeed(session, "mm1", "START 4000000\n");
        measureSpeed(session, "hold", "START 1\n");
        measureSpeed(session, "jobshop", "START 200000\n");
    }
    const std::vector<std::pair<const char*, QString>> chains{
        {"the FEC", "Again ADVANCE (Exponential(1,0,1000000))\nTRANSFER ,Again"},
        {"a facility's delay chain", "SEIZE Desk\nADVANCE 1000000000\nRELEASE Desk\nTERMINATE"},
        {"a storage's delay chain",
         "ASSIGN Need,(RN1@3+1)\nENTER Pool,P$Need\nADVANCE 1000000000\nTERMINATE"},
        {"a retry chain", "TEST G X$Stock,0\nTERMINATE"},
        {"a user chain", "ASSIGN Due,RN1\nLINK Shelf,P$Due"},
        {"a match chain", "ASSEMBLE 2\nTERMINATE"},
    };
    for (const auto& [chain, blocks] : chains)
        measureLongChain(session, window, application, given != 0 ? given : 1'000'000, chain, blocks);
}
