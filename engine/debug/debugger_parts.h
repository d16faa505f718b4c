#pragma once

#include "engine/debug/path_finder.h"
#include "engine/debug/sampler.h"
#include "engine/debug/search.h"
#include "engine/debug/triggers.h"

namespace gpss {

/// The debugger's state. Its functions may throw Interruption, which those of Debugger catch.
class Debugger::Parts {
public:
    Parts(std::shared_ptr<const Program> program, DebuggerOptions given);

    // going_forward.cpp
    Stop go(const Goal& goal, Duration slice);
    Sent send(const std::string& text);

    // going_back.cpp
    void stepBack(StepSize size);
    /// `events` will be those of the last step of `size`, or else of the largest step that ends at `target`.
    void goTo(const Moment& target, std::optional<StepSize> size);
    void recordRecentPast();
    void recover(const Moment& target);

    // searching.cpp
    void stepBackStatement();
    void runBack();
    std::optional<Culprit> goToChange(const Subject& subject);

    /// Calls one of those three. If the host interrupts it, the present stays where it was.
    void search(const std::function<void()>& action);

    [[nodiscard]] std::optional<Stop> rest() const;
    [[nodiscard]] ExactMoment exactMoment() const { return {present.moment, inside ? inside->statement : 0}; }
    /// The simulation that the user sees.
    [[nodiscard]] Simulation& shown() { return inside ? inside->simulation : present.simulation; }
    /// Inside a procedure, the expression may name its temporaries.
    [[nodiscard]] Probe probeOf(const std::string& expression);

    /// A procedure that a block has called lives partly on the C++ stack, so a simulation cannot rest inside
    /// it and go on later. The debugger therefore leaves `present` just before the step, and shows a copy
    /// whose step was abandoned at the wanted statement. Going on performs the step again from its beginning.
    struct InsideStep {
        std::uint64_t statement = 0; ///< see ExactMoment
        Span span;
        Simulation simulation;
    };

    /// A network is counted from the beginning of the run. If it is asked for later, a second playhead
    /// replays the run on it, and takes the place of `present` when it gets there.
    struct CatchUp {
        Playhead beginning;
        Playhead playhead;
    };

    DebuggerOptions options;
    Playhead present;
    std::optional<InsideStep> inside;
    std::optional<CatchUp> catchUp;
    History history;
    Recording recording;
    Triggers triggers;
    Sampler sampler;
    PathFinder paths;
    Moment furthest;
    std::vector<StepEvent> events;
    std::vector<Message> stopReasons;

private:
    using Deadline = std::chrono::steady_clock::time_point;

    Stop runFreely(Deadline deadline);
    [[nodiscard]] bool mayRunPastBreakpoints() const;
    /// Runs at full speed until stepping must take over. Then it returns nothing.
    std::optional<Stop> runPastBreakpoints(Deadline deadline);
    Stop observe(const Goal& given, Deadline deadline);
    /// Takes one smallest step, and leaves its events in `latest_`.
    void stepOnce(bool isRecorded, const StepObserver* observer = nullptr);
    /// The same, unless a breakpoint, `goal` or `wanted` stops it before a statement. Then it sets `inside`.
    void stepOrPause(const Goal& goal, const Span& wanted);
    void finishIfNothingFollows();
    void performOpeningCommands();
    void keepEvents(std::span<const StepEvent> latest);

    void recordUpTo(const Moment& target);
    Moment searchBoundary(StepSize size, const Moment& before);
    [[nodiscard]] bool isRecordingShort() const;
    void keepEventsOfLastStep(std::optional<StepSize> size);

    void countHitsSoFar();
    void goTo(const SearchHit& hit);

    /// The last answer to "Who changed this?". Asked again at the same moment, it looks further back.
    struct LastChange {
        Subject asked;
        Subject sought;
        SearchHit hit;
    };

    /// The ticks from `first` up to `end`, over which a run with breakpoints steps.
    struct Stretch {
        std::uint64_t first = 0;
        std::uint64_t end = 0;
    };

    Stretch stepped_;
    std::optional<LastChange> lastChange_;
    std::vector<StepEvent> latest_;
    std::optional<Goal> unfinished_;
    /// When going back has left fewer steps than this in the recording, it is made again.
    std::size_t stepsWanted_ = std::numeric_limits<std::size_t>::max();
};

} // namespace gpss
