#pragma once

#include "engine/driver/model_host.h"
#include "ui/session/frame.h"

#include <QObject>
#include <QStringList>

namespace gpss::ui {

class Runner;

/// A translated model, and how to run it.
struct RunRequest {
    std::shared_ptr<const Program> program;
    QString modelPath;    ///< the model may use the files under its folder
    ModelOptions options; ///< `askForFile` is replaced by the signal `fileRequested`
    RunSettings settings;
    QStringList commands; ///< performed after the model's own, as `gpss run -c` does
    /// Such as "Mean=5, seed 2" if this is a replication of an experiment, and otherwise empty.
    QString replication;
    /// What `program` was made from. Without it, the frames have no network.
    std::shared_ptr<const ParsedModel> model = nullptr;
};

/// A simulation on a worker thread. No call waits for it: the answers come as frames.
/// A session has its thread only while it works, and the loaded sessions share one budget for their
/// histories.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);
    ~Session() override;

    /// Begins a run, paused before the first command. Commands may follow at once.
    /// Breakpoints, watches and sampled expressions are kept.
    void load(RunRequest request);
    [[nodiscard]] bool isLoaded() const;

    /// Says why the figures are not those of the text on view, and is empty if they are.
    /// Whatever exports the figures puts the remark with them.
    [[nodiscard]] const QString& remark() const;
    void setRemark(const QString& remark);

    /// The latest; never null.
    [[nodiscard]] const FramePtr& frame() const;
    /// The frame of the stop before this one in the same run, for marking what has changed. It may be null.
    [[nodiscard]] const FramePtr& previousStop() const;
    /// Whether it is running, playing or searching the past, or has been told to.
    [[nodiscard]] bool isRunning() const;
    [[nodiscard]] bool isSearching() const;
    /// Whether `frame` answers every command so far, and nothing is running.
    [[nodiscard]] bool isSettled() const;

    /// The memory that the history of this session may take at present.
    [[nodiscard]] std::size_t historyBytes() const;

    void restart();
    void run() { go({}); }
    /// After a Goal::through it counts as running until it is paused, and waits for a later such goal.
    void go(const Goal& goal);
    /// Steps queue up: none is lost.
    void step(StepSize size);
    void stepBack(StepSize size);

    // These three search the past, until `pause` cancels them. See Debugger.
    void stepBackStatement();
    void runBack();
    /// Also selects the transaction and the block that made the change.
    void goToChange(const Subject& subject);
    /// What `goToChange` was last asked about in this run.
    [[nodiscard]] const std::optional<Subject>& lastSubject() const;

    /// Also ends playing.
    void pause();
    void seek(const Moment& moment);
    void seekTick(std::uint64_t tick);
    /// Takes commands or blocks from the console, or an expression whose value is to be printed.
    void send(const QString& text);
    /// The answer to `startNeeded`: sends START, and then does what was asked before.
    void start(std::int64_t terminationCount);

    /// Steps by itself until it is paused, or the model stops.
    void play();
    [[nodiscard]] bool isPlaying() const;
    void setPlayStep(StepSize size);
    [[nodiscard]] StepSize playStep() const;
    void setPlaySpeed(double stepsPerSecond);
    [[nodiscard]] double playSpeed() const;

    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    [[nodiscard]] const std::vector<Breakpoint>& breakpoints() const;
    /// Replaces those of type Line, and keeps the others.
    void setLineBreakpoints(const std::vector<Breakpoint>& onLines);
    /// Those of type Line, by rising line.
    [[nodiscard]] std::vector<Breakpoint> lineBreakpoints() const;
    /// Does nothing if the expression is empty, or is watched already.
    void addWatch(const QString& expression);
    void setWatches(const QStringList& expressions);
    [[nodiscard]] QStringList watches() const;
    /// Looks at an expression once, changing nothing. `evaluated` answers, if a model is loaded.
    void evaluate(const QString& expression);
    /// The expressions of `Frame::series`.
    void setSampled(const QStringList& expressions);

    /// 0 selects none.
    void selectTransaction(std::int64_t number);
    [[nodiscard]] std::int64_t selectedTransaction() const;
    /// Only passes `blockSelected` on to the views.
    void selectBlock(int number);

    struct RowRange {
        ChainRef chain;
        std::size_t first = 0;
        std::size_t count = 0;

        friend bool operator==(const RowRange&, const RowRange&) = default;
    };
    /// The rows that frames are to hold for `viewer`, as long as it lives.
    void setRowsInView(const QObject* viewer, std::vector<RowRange> ranges);

    /// Frames have a network while some living viewer watches it. From the first such call, the run counts
    /// its moves, and is slower until it is loaded again.
    void setNetworkWatched(const QObject* viewer, bool isWatched);

    void answerFileRequest(bool isAllowed);

signals:
    void frameChanged(const gpss::ui::FramePtr& frame);
    /// Once for each report of the run.
    void reportMade(const gpss::ui::MadeReport& made);
    /// A frame has answered every command, nothing is running, and the reports have been announced.
    void rested();
    /// A run or a step found no START: ask for the termination count, and call `start`.
    void startNeeded();
    /// The model waits for `answerFileRequest`. If nothing is connected, the answer is no.
    void fileRequested(const QString& path);
    /// A panel is about to play or to send a command. Unless the right model is loaded, `load` it now.
    void modelNeeded();
    /// `isRunning`, `isPlaying`, or the step or speed of playing has changed.
    void runningChanged();
    /// An order has replaced whatever the session was doing: a pause, a step, a seek, a restart or a goal.
    void redirected();
    void remarkChanged();
    void breakpointsChanged();
    void watchesChanged();
    /// `value` is empty if the expression has none.
    void evaluated(const QString& expression, const QString& value);
    void transactionSelected(std::int64_t number);
    void blockSelected(int number);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;

    Q_SLOT void collect();
    void receive(const FramePtr& frame);
    void postGoal(const Goal& goal);
    void postSearch(std::function<void(Runner&)> search);
    bool obtainModel();
    void shareHistoryBudget();
    void stopRunning();
    void announceRunning(bool hasChangedAnyway = false);
};

} // namespace gpss::ui
