#include "app/cli/trace_command.h"

#include "engine/debug/recording.h"

namespace gpss::cli {
namespace {

/// A row lists at most this many transactions of a chain, and then says how many more there are.
constexpr std::size_t kTracedChainLimit = 1000;

/// Programs read the CSV by its five columns, so it gets a sixth only on request.
WaitingColumn waitingColumnFor(const TraceArguments& arguments, const Simulation& simulation) {
    const bool isShown =
        arguments.showsWaiting || (arguments.format != TableFormat::Csv && mayHaveWaitingChains(simulation));
    return isShown ? WaitingColumn::Shown : WaitingColumn::Omitted;
}

class Tracer {
public:
    Tracer(const TraceArguments& arguments, const Translation& translation)
        : arguments_(arguments), host_(arguments.model, translation, false),
          simulation_(translation.program, arguments.model.settings),
          writer_(arguments.format,
                  arguments.format == TableFormat::Csv ? Wording::Fixed : Wording::Translated,
                  waitingColumnFor(arguments, simulation_)) {}

    ExitStatus trace() {
        printOutput(writer_.head());
        printRow();
        const ExitStatus status = follow();
        simulation_.saveFiles(host_);
        printOutput(writer_.foot());
        if (status == ExitStatus::Done && !isFull())
            host_.noteIfNeverStarted(simulation_);
        return status;
    }

private:
    [[nodiscard]] bool isFull() const {
        return (arguments_.rows != 0 && rows_ >= arguments_.rows) || hasOutputFailed();
    }

    void printRow() {
        ++rows_;
        printOutput(writer_.row(phaseRowOf(simulation_, kTracedChainLimit)));
    }

    ExitStatus follow() {
        std::vector<StepEvent> events;
        while (!isFull()) {
            events.clear();
            const Outcome outcome = simulation_.step(host_, events);
            if (stepEndedBy(events) == StepSize::Phase)
                printRow();
            if (isFull() && outcome != Outcome::Failed)
                break;
            if (const std::optional<ExitStatus> end = host_.respondTo(outcome, simulation_))
                return *end;
        }
        return ExitStatus::Done;
    }

    const TraceArguments& arguments_;
    TerminalHost host_;
    Simulation simulation_;
    PhaseTableWriter writer_;
    std::uint64_t rows_ = 0;
};

} // namespace

ExitStatus traceCommand(const TraceArguments& arguments) {
    const LoadedModel model = loadModel(arguments.model);
    if (model.status != ExitStatus::Done)
        return model.status;
    return Tracer(arguments, model.translation).trace();
}

} // namespace gpss::cli
