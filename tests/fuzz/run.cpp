// Any model that translates can be run for a while, and stepping it reaches the same state.

#include "engine/driver/collect_report.h"
#include "engine/driver/model_host.h"
#include "engine/report/writers.h"
#include "engine/source/message_text.h"
#include "tests/fuzz/fuzzer.h"

#include <QTemporaryDir>

#include <map>

namespace gpss::fuzz {
namespace {

constexpr std::uint64_t kTicks = 400;
constexpr std::int64_t kTransactions = 300;
constexpr int kReturns = 20;

/// Keeps a model's files in memory, and ends any long loop.
class MemoryHost : public ModelHost {
public:
    using ModelHost::ModelHost;

    DataReading readData(const std::string& name) override { return files_[name]; }
    std::optional<Message> writeData(const std::string& name, const DataFile& file) override {
        files_[name] = file;
        return std::nullopt;
    }
    bool wantsInterrupt() override { return true; }

private:
    std::map<std::string, DataFile> files_;
};

bool goesOn(Outcome outcome) {
    return outcome != Outcome::Idle && outcome != Outcome::Failed && outcome != Outcome::Exited;
}

void exercise(const Translation& translation, const QString& path) {
    RunSettings settings;
    settings.transactionLimit = kTransactions;
    MemoryHost runHost(path);
    MemoryHost stepHost(path);
    Simulation running(translation.program, settings);
    Simulation stepping = running;
    if (!running.startsItself()) {
        running.send(runHost, "START 5");
        stepping.send(stepHost, "START 5");
    }

    Outcome outcome = Outcome::Paused;
    for (int i = 0; i < kReturns && goesOn(outcome) && running.ticks() < kTicks; ++i) {
        outcome = running.run(runHost, kTicks - running.ticks());
        if (outcome == Outcome::Printed)
            writeReport(collectPrinted(running));
    }
    require(!writeReport(collectReport(running)).isEmpty(), "there is a report at any moment");
    if (outcome == Outcome::Failed)
        require(!causeOf(diagnosticOf(running.error().value()).message).isEmpty(), "a stop has a cause");

    std::vector<StepEvent> events;
    for (Outcome last = Outcome::Paused; goesOn(last) && stepping.ticks() < running.ticks(); events.clear())
        last = stepping.step(stepHost, events);
    if (outcome == Outcome::Paused && running.ticks() == kTicks)
        require(stepping.fingerprint() == running.fingerprint(), "stepping and running agree");
}

} // namespace
} // namespace gpss::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gpss;
    static const QTemporaryDir kEmptyFolder; // So that INCLUDE finds nothing.
    SourceFile source = fuzz::modelOf(data, size);
    source.path = kEmptyFolder.filePath("m.gps");
    if (const Translation translation = translateModel(source); translation.program)
        fuzz::exercise(translation, source.path);
    return 0;
}
