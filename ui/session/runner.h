#pragma once

#include "ui/session/journal_host.h"
#include "ui/session/snapshot.h"

namespace gpss::ui {

/// The worker's side of a session. It owns the simulation, and only one thread at a time may call it.
class Runner {
public:
    explicit Runner(Mailbox& mailbox) : mailbox_(mailbox) {}
    ~Runner();
    Q_DISABLE_COPY_MOVE(Runner)

    /// Carries out orders and runs the model until there is nothing to do. The mailbox then calls it again.
    void serve();

    /// With no program, it unloads.
    void load(const RunRequest& request, std::uint64_t generation);
    void go(const Goal& goal);
    void pause();
    /// Calls the debugger to go to an earlier or later moment.
    void travel(const std::function<void(Debugger&)>& move);
    /// The same for a call that first searches the past, and that Pause cancels.
    void search(const std::function<void(Debugger&)>& move);
    void goToChange(const Subject& subject);
    /// Prints an expression's value, or performs a command. If that starts a run, goes on to `then`.
    void send(const QString& text, const Goal& then);
    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    void setSampled(std::vector<std::string> expressions);
    void setNetworkWatched(bool isWatched);
    void setHistoryBytes(std::size_t bytes);
    void evaluate(const std::string& expression);
    Interests& interests() { return interests_; }

private:
    using Clock = std::chrono::steady_clock;

    [[nodiscard]] bool isStepping() const { return goal_ && goal_->isStep(); }
    [[nodiscard]] Status status() const;
    void work();
    bool takeOrder();
    void advance();
    void followNetworkIfWatched();
    void catchUpNetwork();
    void printValue(const QString& expression);
    void publishIfDue();
    void measurePace(Frame& frame);

    Mailbox& mailbox_;
    std::unique_ptr<JournalHost> host_;
    std::unique_ptr<Debugger> debugger_;
    std::vector<Breakpoint> breakpoints_;
    std::vector<std::string> sampled_;
    Interests interests_;
    std::shared_ptr<const ParsedModel> unfollowedModel_; ///< the run's model, until its network is asked for
    bool isNetworkWatched_ = false;
    bool isNetworkBehind_ = false;
    std::size_t historyBytes_ = 0;
    std::vector<SentCommand> commands_; ///< one for each input of the history

    std::deque<Order> deferred_; ///< those that came while a step was under way
    std::optional<Goal> goal_;
    bool awaitsLaterGoal_ = false; ///< a Goal::through is reached, and the run is still under way
    std::optional<Stop> stop_;
    bool lacksRecentPast_ = false; ///< Debugger::recordRecentPast is still to be called

    std::uint64_t generation_ = 0;
    std::uint64_t taken_ = 0;
    std::uint64_t answered_ = 0;
    bool hasNews_ = false;
    bool hasStepped_ = false;
    std::vector<MadeReport> newReports_;
    std::vector<WatchValue> newValues_;
    std::optional<Culprit> culprit_;
    std::vector<JournalLine> lastLines_; ///< of a run that is gone, such as a file that could not be saved
    Clock::time_point nextFrame_;

    struct Milestone {
        Clock::time_point time;
        std::uint64_t ticks = 0;
        double progress = 0;
    };
    std::deque<Milestone> milestones_; ///< of the last few seconds of running
};

} // namespace gpss::ui
