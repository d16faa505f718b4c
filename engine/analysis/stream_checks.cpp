#include "engine/analysis/stream_checks.h"

#include "engine/analysis/formatter.h"
#include "engine/analysis/model_analysis.h"
#include "engine/language/words.h"
#include "engine/random/distributions.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace gpss {
namespace {

using Job = std::span<const Statement* const>;

/// A place that draws a random number.
struct Draw {
    const Statement* statement = nullptr;
    const Expression* stream = nullptr; ///< null for a block's own draw, which is from stream 1
    Span span;
};

bool drawsByItself(const Statement& block) {
    const Expression& first = block.operand(0);
    const Expression& second = block.operand(1);
    if (block.verb == Verb::Generate || block.verb == Verb::Advance)
        return !second.isEmpty() && (!second.isAttribute(Sna::Fn) || second.parenthesised);
    if (block.verb != Verb::Transfer || first.isEmpty())
        return false;
    return block.isKeyword(0) ? first.isWord("PICK") : !first.isNumber() || first.number != 0;
}

std::vector<Draw> drawsOf(Job job) {
    std::vector<Draw> draws;
    for (const Statement* statement : job) {
        if (statement->info().isBlock() && drawsByItself(*statement))
            draws.push_back({statement, nullptr, statement->span});
        forEachPartOf(*statement, [&](const Expression& part) {
            const bool isDistribution =
                part.form == Expression::Form::Call && isWorldDistribution(Key(part.text));
            if ((isDistribution || part.isAttribute(Sna::Rn)) && !part.children.empty())
                draws.push_back({statement, &part.children.front(), part.span});
        });
    }
    return draws;
}

} // namespace

bool isDraw(const Expression& part) {
    return part.isAttribute(Sna::Rn) || part.isAttribute(Sna::Frn) ||
           (part.form == Expression::Form::Call && findDistribution(part.text.toStdString()) != nullptr);
}

void forEachPartOf(const Statement& statement, const std::function<void(const Expression&)>& visit) {
    for (const Operand& operand : statement.operands)
        forEachPart(operand.value, visit);
    for (const FunctionPoint& point : statement.points)
        forEachPart(point.y, visit);
    forEachPart(statement.body, visit);
}

/// Tells which random stream each draw uses, and whether a run can reach the draw.
class DrawReader : private ModelAnalysis {
public:
    explicit DrawReader(const ParsedModel& parsed) : ModelAnalysis(parsed) {
        for (const Reference& reference : references) {
            if (reference.isLocal)
                locals_.insert(reference.expression);
        }
        findUsedDefinitions();
    }

    /// 0 if only a run can tell.
    [[nodiscard]] std::int64_t wholeOf(const Expression& expression) const {
        constexpr double kLargest = 1e15;
        const double value = readsLocal(expression) ? 0 : constants.valueOf(expression).value_or(0);
        return value >= 1 && value <= kLargest ? static_cast<std::int64_t>(value) : 0;
    }
    [[nodiscard]] std::int64_t streamOf(const Draw& draw) const {
        return draw.stream != nullptr ? wholeOf(*draw.stream) : 1;
    }
    [[nodiscard]] bool isReached(const Draw& draw) const {
        return !waitsForUse(*draw.statement) || used_.contains(draw.statement);
    }

private:
    /// A function, a variable or a procedure draws nothing until something uses it.
    static bool waitsForUse(const Statement& statement) {
        const Kind defined = statement.info().defines;
        return defined == Kind::Function || defined == Kind::Variable || statement.verb == Verb::Procedure;
    }

    [[nodiscard]] bool readsLocal(const Expression& expression) const {
        return hasPart(expression, [this](const Expression& part) { return locals_.contains(&part); });
    }

    void findUsedDefinitions() {
        using Target = std::pair<Kind, QString>;
        std::multimap<Target, const Statement*> unused;
        std::multimap<const Statement*, const Reference*> usesInside;
        std::vector<const Reference*> uses;
        for (const Reference& reference : references) {
            if (reference.isLocal)
                continue;
            if (!waitsForUse(*reference.statement)) {
                uses.push_back(&reference);
            } else if (reference.expression != nullptr) {
                usesInside.emplace(reference.statement, &reference);
            } else {
                unused.emplace(Target{reference.kind, constants.keyOf(reference)}, reference.statement);
            }
        }
        // A computed reference such as FN*1 is not followed. The run checks its streams when it draws from
        // them.
        while (!uses.empty() && !unused.empty()) {
            const Target target{uses.back()->kind, constants.keyOf(*uses.back())};
            uses.pop_back();
            while (const auto definition = unused.extract(target)) {
                used_.insert(definition.mapped());
                for (auto [use, end] = usesInside.equal_range(definition.mapped()); use != end; ++use)
                    uses.push_back(use->second);
            }
        }
    }

    std::set<const Expression*> locals_;
    std::set<const Statement*> used_;
};

namespace {

bool isFromStreamOne(const Draw& draw) {
    return draw.stream == nullptr || (draw.stream->isNumber() && draw.stream->number == 1);
}

std::map<std::int64_t, Span> firstDrawsByStream(const std::vector<Draw>& draws, const DrawReader& reader) {
    // A note could not list more streams. The run checks any others when it first draws from them.
    constexpr std::size_t kMostStreams = 100;
    std::map<std::int64_t, Span> first;
    for (const Draw& draw : draws) {
        const std::int64_t stream = reader.streamOf(draw);
        if (stream != 0 && reader.isReached(draw) && first.size() < kMostStreams)
            first.try_emplace(stream, draw.span);
    }
    return first;
}

/// Notes the seeds that the first run starts with, and gives the last RMULT that has a part in them.
const Statement* readRmults(const ParsedModel& model, Job job, const DrawReader& reader, StreamSeeds& seeds) {
    const Statement* last = nullptr;
    for (const Statement* statement : job) {
        if (statement->verb == Verb::Start || statement->verb == Verb::Step ||
            statement->verb == Verb::Conduct)
            break;
        if (statement->verb != Verb::Rmult)
            continue;
        last = statement;
        const std::size_t count = std::max(statement->operands.size(), statement->info().operands.size());
        for (std::size_t index = 0; index < count; ++index) {
            if (const Expression& seed = statement->operand(index);
                !seed.isEmpty() || rulesOf(model.dialect).emptyRmultOperandSeeds)
                seeds.noteRmult(static_cast<std::int64_t>(index) + 1, reader.wholeOf(seed));
        }
    }
    return last;
}

Diagnostic keptSeeds(const StreamPair& pair, const Span& span, const NewSeeds& seeds) {
    const std::string rmult = rmultFor(seeds);
    const std::string cure = rmult.empty() ? ";@generator modern" : rmult;
    return {Severity::Warning, span, keptSeedsWarning(pair, cure),
            lineAtTop(std::string(rmult.empty() ? 0 : kVerbColumn, ' ') + cure)};
}

} // namespace

void StreamSurvey::operator()(const ParsedModel& model, Job job, StreamPlan& plan,
                              std::vector<Diagnostic>& diagnostics) {
    if (plan.policy == StreamPlan::Policy::Ignore || hasErrors(model.diagnostics))
        return;
    const std::vector<Draw> draws = drawsOf(job);
    if (std::ranges::all_of(draws, isFromStreamOne)) {
        plan.drawn.assign(draws.empty() ? 0 : 1, 1);
        return;
    }

    if (!reader_)
        reader_ = std::make_shared<const DrawReader>(model);
    const std::map<std::int64_t, Span> firstDraws = firstDrawsByStream(draws, *reader_);
    StreamSeeds seeds;
    const Statement* rmult = readRmults(model, job, *reader_, seeds);
    std::optional<StreamPair> firstParted;
    for (const auto& [stream, span] : firstDraws) {
        plan.drawn.push_back(stream);
        seeds.noteDrawn(stream);
        const std::optional<StreamPair> pair = seeds.relatedPair(stream);
        if (pair && !seeds.isSeededByRmult(stream)) {
            seeds.reseed(stream);
            firstParted = firstParted.value_or(*pair);
        } else if (pair && !std::exchange(plan.hasWarned, true)) {
            diagnostics.push_back(
                {Severity::Warning, rmult != nullptr ? rmult->span : span, rmultSeedsWarning(*pair, seeds)});
        }
    }
    if (!firstParted)
        return;
    const Span& span = firstDraws.at(firstParted->higher);
    if (plan.policy == StreamPlan::Policy::Warn) {
        plan.hasWarned = true;
        diagnostics.push_back(keptSeeds(*firstParted, span, seeds.newSeeds()));
    } else {
        plan.newSeeds = seeds.newSeeds();
        diagnostics.push_back({Severity::Note, span, reseededNote(*firstParted, plan.newSeeds),
                               lineAtTop(";@generator world")});
    }
}

bool isNoteOfReseeding(const Diagnostic& diagnostic) {
    return diagnostic.severity == Severity::Note && diagnostic.message.code == kRelatedStreamsCode;
}

bool mayDrawFromUnlistedStreams(const ParsedModel& model) {
    const std::vector<Draw> draws = drawsOf(pointersTo(model.statements));
    if (std::ranges::all_of(draws, isFromStreamOne))
        return false;
    const DrawReader reader(model);
    return std::ranges::any_of(
        draws, [&](const Draw& draw) { return reader.streamOf(draw) == 0 || !reader.isReached(draw); });
}

} // namespace gpss
