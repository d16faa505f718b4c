#include "engine/model/translation.h"

#include "engine/model/declarations.h"
#include "engine/model/watch.h"
#include "engine/source/limits.h"

#include <algorithm>

namespace gpss {
namespace {

bool isOwnBlock(const Statement* statement) {
    return statement->blockNumber > 0;
}

/// A statement with a syntax error has been reported, and may lack any of its parts.
std::vector<const Statement*> soundCommands(Statements statements, bool keepsBlocks) {
    std::vector<const Statement*> commands;
    std::ranges::copy_if(statements, std::back_inserter(commands), [&](const Statement* statement) {
        const bool isStructural = statement->verb == Verb::Do || statement->verb == Verb::If;
        return (!statement->isBroken || isStructural) && (keepsBlocks || !isOwnBlock(statement));
    });
    return commands;
}

/// Visits every name in the order of the text.
void survey(Scope& scope, Statements statements) {
    scope.beginSurvey();
    for (const Statement* const& statement : statements) {
        if (statement->isBroken)
            continue;
        if (statement->info().isBlock())
            compileBlock(scope, *statement, 0);
        else
            compileCommands(scope, {&statement, 1});
    }
    scope.endSurvey();
}

StreamPlan::Policy policyForStreams(const ParsedModel& parsed) {
    if (rulesOf(parsed.dialect).hasGpssHStreams || parsed.modernGenerator.has_value())
        return StreamPlan::Policy::Ignore;
    return parsed.files.front().fromContainer ? StreamPlan::Policy::Warn : StreamPlan::Policy::Reseed;
}

std::shared_ptr<Program> compileJob(const ParsedModel& parsed, Statements statements,
                                    std::vector<Diagnostic>& diagnostics) {
    const Symbols noNames{.dialect = parsed.dialect, .readsDataAsWorld = parsed.readsDataAsWorld()};
    Scope scope(std::make_shared<const Symbols>(noNames), Scope::Purpose::Model, diagnostics);
    const Rules& rules = scope.rules();
    auto program = std::make_shared<Program>();
    program->scheduler = parsed.scheduler;
    program->modernGenerator = parsed.modernGenerator;
    program->streams.policy = policyForStreams(parsed);
    // GPSS/PC is given GPSS World's chains together with its shuffled ties.
    program->shufflesTies =
        !parsed.directives.fifoTies &&
        (rules.shufflesTies || (rules.chainsShuffleTies && parsed.scheduler == Scheduler::Chains));

    std::vector<const Statement*> blocks;
    std::ranges::copy_if(statements, std::back_inserter(blocks), isOwnBlock);
    std::ranges::stable_sort(blocks, {}, &Statement::blockNumber);
    declareBlocks(scope, blocks);
    if (rules.typedCells)
        declareParameters(scope, blocks, *program);
    declareNames(scope, statements);
    if (rules.hasEntityLimits)
        declareAllocations(scope, statements, *program);
    if (rules.namesNumberedByKind)
        survey(scope, statements);

    program->blocks.reserve(blocks.size());
    for (const Statement* block : blocks) {
        const int number = static_cast<int>(program->blocks.size()) + 1;
        program->blocks.push_back(block->isBroken ? Instruction{} : compileBlock(scope, *block, number));
    }
    auto commands = compileCommands(scope, soundCommands(statements, false));
    program->script = std::make_shared<const Script>(Script{scope.shared(), std::move(commands)});
    return program;
}

void sortWithoutRepeats(std::vector<Diagnostic>& diagnostics) {
    sortByPlace(diagnostics);
    const auto repeats =
        std::ranges::unique(diagnostics, [](const Diagnostic& left, const Diagnostic& right) {
            return left.span == right.span && left.message.text == right.message.text &&
                   left.message.arguments == right.message.arguments;
        });
    diagnostics.erase(repeats.begin(), repeats.end());
}

} // namespace

Translation translate(const SourceFile& source, const ParseOptions& options, const StreamPlanner& planner) {
    return translateParsed(parse(source, options), planner);
}

Translation translateParsed(ParsedModel parsed, const StreamPlanner& planner) {
    Translation translation{.parsed = std::move(parsed)};
    translation.diagnostics = translation.parsed.diagnostics;
    const std::vector<const Statement*> statements = pointersTo(translation.parsed.statements);

    // A JOB card ends the model above it. A JOB at the very top of the file begins the first model.
    std::vector<std::shared_ptr<Program>> jobs;
    auto first =
        std::ranges::find_if(statements, [](const Statement* each) { return each->verb != Verb::Job; });
    for (bool hasJob = true; hasJob && jobs.size() < kMaxJobs;) {
        const auto job = std::ranges::find(first, statements.end(), Verb::Job, &Statement::verb);
        hasJob = job != statements.end();
        const auto end = hasJob ? job + 1 : job;
        jobs.push_back(compileJob(translation.parsed, {first, end}, translation.diagnostics));
        if (planner)
            planner(translation.parsed, {first, end}, jobs.back()->streams, translation.diagnostics);
        first = end;
        if (hasJob && jobs.size() == kMaxJobs)
            translation.diagnostics.push_back(
                {Severity::Error, (*job)->span,
                 say("too-many-jobs", "A file may hold at most %1 jobs.").arg(kMaxJobs)});
    }
    for (std::size_t index = 1; index < jobs.size(); ++index)
        jobs[index - 1]->nextJob = jobs[index];

    sortWithoutRepeats(translation.diagnostics);
    if (!hasErrors(translation.diagnostics))
        translation.program = jobs.front();
    return translation;
}

std::shared_ptr<const Script> compileScript(const ParsedModel& parsed,
                                            const std::shared_ptr<const Symbols>& symbols,
                                            std::vector<Diagnostic>& diagnostics) {
    std::vector<Diagnostic> found = parsed.diagnostics;
    Scope scope(symbols, Scope::Purpose::Script, found);
    std::vector<const Statement*> statements = pointersTo(parsed.statements);
    std::erase_if(statements, [&](const Statement* each) {
        if (each->verb == Verb::Job || each->verb == Verb::Reallocate)
            scope.error(
                each->span,
                say("not-interactive", "%1 works only in the model's own text.").arg(each->info().name));
        return each->verb == Verb::Job;
    });
    declareNames(scope, statements);
    auto commands = compileCommands(scope, soundCommands(statements, true));
    sortWithoutRepeats(found);
    diagnostics.insert(diagnostics.end(), found.begin(), found.end());
    return hasErrors(found) ? nullptr
                            : std::make_shared<const Script>(Script{scope.shared(), std::move(commands)});
}

std::shared_ptr<const Expr> compileWatch(const std::string& text,
                                         const std::shared_ptr<const Symbols>& symbols,
                                         std::vector<Diagnostic>& diagnostics, const Procedure* procedure) {
    Locals locals;
    if (procedure != nullptr) {
        for (const Temporary& temporary : procedure->temporaries)
            locals[QString::fromStdString(temporary.name)] = {temporary.slot, temporary.extents};
    }
    std::vector<Diagnostic> found;
    const Expression expression = parseExpression(QString::fromStdString(text), symbols->dialect, found);
    Scope scope(symbols, Scope::Purpose::Watch, found);
    Expr watch;
    if (!hasErrors(found))
        watch =
            ExpressionCompiler(scope, &locals, ExpressionCompiler::Arithmetic::Untouched).copied(expression);
    watch.mayBeUnspecified = true;
    diagnostics.insert(diagnostics.end(), found.begin(), found.end());
    return hasErrors(found) ? nullptr : std::make_shared<const Expr>(std::move(watch));
}

} // namespace gpss
