#pragma once

#include "engine/language/parser.h"
#include "engine/random/related_streams.h"

#include <functional>
#include <memory>
#include <span>

namespace gpss {

struct Program;
struct Script;
struct Symbols;

struct Translation {
    ParsedModel parsed;
    /// The diagnostics of both the parser and the compiler, in the order of the text.
    std::vector<Diagnostic> diagnostics;
    /// Null if there is an error.
    std::shared_ptr<const Program> program;
};

/// Notes in the plan which streams the statements of one job use. The plan's policy is already set.
using StreamPlanner = std::function<void(const ParsedModel& model, std::span<const Statement* const> job,
                                         StreamPlan& plan, std::vector<Diagnostic>& diagnostics)>;

/// Without a planner, related streams are found only as the model runs.
Translation translate(const SourceFile& source, const ParseOptions& options = {},
                      const StreamPlanner& planner = {});
/// The same for a model that has been parsed already.
Translation translateParsed(ParsedModel parsed, const StreamPlanner& planner);

/// Compiles statements for a simulation that already exists and knows `symbols`. Null if they have errors.
std::shared_ptr<const Script> compileScript(const ParsedModel& parsed,
                                            const std::shared_ptr<const Symbols>& symbols,
                                            std::vector<Diagnostic>& diagnostics);

} // namespace gpss
