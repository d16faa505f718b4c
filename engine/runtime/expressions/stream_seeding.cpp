#include "engine/runtime/expressions/stream_seeding.h"

#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/work.h"

#include <algorithm>

namespace gpss::runtime {
namespace {

Index streamNumbered(State& s, std::int64_t number) {
    return entityNumbered(s, {.kind = Kind::Stream}, static_cast<double>(number));
}

void restartStream(State& s, Index stream, std::int64_t seed) {
    s.streams[stream].stream.plain().reseed(seed);
    if (s.spareNormalStream == stream)
        s.spareNormalStream = 0;
}

StreamPlan::Policy streamPolicyOf(const State& s) {
    // A replication scrambles every seed, so none of its streams are related.
    const bool hasWorldSeeds = s.generator == Generator::World && s.settings.replication == 0;
    return hasWorldSeeds ? s.program->streams.policy : StreamPlan::Policy::Ignore;
}

void tellOfStreams(State& s, Severity severity, Message message) {
    s.host->warn({severity, s.spanUnderWay(), std::move(message)});
}

void warnOfRelatedStreams(State& s, const StreamPair& pair) {
    if (s.program->streams.hasWarned || !s.warned.emplace(kRelatedStreamsCode).second)
        return;
    tellOfStreams(s, Severity::Warning,
                  s.seeds.isSeededByRmult(pair.higher) ? rmultSeedsWarning(pair, s.seeds)
                                                       : keptSeedsWarning(pair, ";@generator modern"));
}

bool isUntouched(State& s, std::int64_t number) {
    const Stream fresh(Generator::World, s.seeds.seedOf(number));
    return s.streams[streamNumbered(s, number)].stream.withoutBatch().fingerprint() == fresh.fingerprint();
}

void separateStreams(State& s, const StreamPair& pair) {
    // A model may give each transaction a stream of its own, so the number of notes is limited.
    constexpr std::size_t kMostNotes = 7;
    // If the higher-numbered stream has been drawn from already, the lower one is reseeded, so that an RMULT
    // at the start can reproduce the run.
    const bool takesLower =
        !isUntouched(s, pair.higher) && !s.seeds.isSeededByRmult(pair.lower) && isUntouched(s, pair.lower);
    const std::int64_t number = takesLower ? pair.lower : pair.higher;
    const bool isLate = !isUntouched(s, number);
    restartStream(s, streamNumbered(s, number), s.seeds.reseed(number));
    if (s.seeds.newSeeds().size() <= s.program->streams.newSeeds.size() + kMostNotes)
        tellOfStreams(s, Severity::Note,
                      isLate ? reseededLateNote(pair, number) : reseededNote(pair, s.seeds.newSeeds()));
}

void reseedStream(State& s, std::size_t number, std::int64_t seed) {
    const Index stream = streamNumbered(s, static_cast<std::int64_t>(number));
    restartStream(s, stream, seed);
    s.streams[stream].isSeedChecked = false;
    s.seeds.noteRmult(static_cast<std::int64_t>(number), seed);
}

} // namespace

void prepareStreams(State& s) {
    s.generator = s.rules.hasGpssHStreams ? Generator::GpssH : Generator::World;
    if (s.program->modernGenerator.value_or(s.settings.preferModernGenerator))
        s.generator = Generator::Modern;
    streamNumbered(s, 1);
    if (streamPolicyOf(s) == StreamPlan::Policy::Ignore)
        return;
    s.seeds = StreamSeeds(s.program->streams);
    for (const auto& [number, seed] : s.seeds.newSeeds())
        restartStream(s, streamNumbered(s, number), seed);
}

void checkSeed(State& s, Index stream) {
    s.streams[stream].isSeedChecked = true;
    const StreamPlan::Policy policy = streamPolicyOf(s);
    if (policy == StreamPlan::Policy::Ignore)
        return;
    const std::int64_t number = s.streams[stream].number;
    s.seeds.noteDrawn(number);
    while (const std::optional<StreamPair> pair = s.seeds.relatedPair(number)) {
        if (policy == StreamPlan::Policy::Warn || s.seeds.isSeededByRmult(pair->higher)) {
            warnOfRelatedStreams(s, *pair);
            return;
        }
        separateStreams(s, *pair);
    }
}

void warnOfOverlappingStreams(State& s) {
    // A replication scatters the positions.
    if (s.generator != Generator::GpssH || s.settings.replication != 0 ||
        s.warned.contains("streams-overlap"))
        return;
    struct Stretch {
        std::int64_t first, end, stream;
    };
    std::vector<Stretch> used;
    owe(s, s.streams.size() * cost::kAllocation);
    for (Index index = 1; index < s.streams.size(); ++index) {
        const std::int64_t number = s.streams[index].number;
        const std::int64_t first = s.seeds.isSeededByRmult(number)
                                       ? std::abs(s.seeds.seedOf(number))
                                       : Stream(Generator::GpssH, number).position();
        if (const std::int64_t end = s.streams[index].stream.withoutBatch().position(); end > first)
            used.push_back({first, end, number});
    }
    std::ranges::stable_sort(used, {}, &Stretch::first);
    const auto behind = std::ranges::adjacent_find(used, [&](const Stretch& one, const Stretch& next) {
        return one.end > next.first &&
               (s.seeds.isSeededByRmult(one.stream) || s.seeds.isSeededByRmult(next.stream));
    });
    if (behind == used.end())
        return;
    const Stretch& ahead = *std::next(behind);
    warnOnce(s,
             say("streams-overlap",
                 "Streams %1 and %2 gave the same random numbers, which can bias the results. In GPSS/H, "
                 "RMULT gives positions in one sequence: these are %3 apart, and stream %1 drew %4 numbers.\n"
                 "Place the streams further apart than that, as in RMULT 10000000,20000000.")
                 .arg(behind->stream)
                 .arg(ahead.stream)
                 .arg(ahead.first - behind->first)
                 .arg(behind->end - behind->first));
}

void reseedStreams(State& s, const Instruction& statement) {
    spend(s, statement.operands.size() * cost::kAllocation * 4);
    for (std::size_t index = 0; index < statement.operands.size(); ++index) {
        const Expr& operand = statement.operands[index];
        if (!operand.isEmpty()) {
            const std::int64_t position = s.rules.hasGpssHStreams ? wholeOf(s, operand) : 0;
            reseedStream(s, index + 1, position != 0 ? position : positiveOperand(s, statement, operand));
        } else if (s.rules.emptyRmultOperandSeeds) {
            // GPSS World seeds this stream with the next system number, though its manual says otherwise.
            reseedStream(s, index + 1, s.nextSystemNumber++);
        }
    }
}

} // namespace gpss::runtime
