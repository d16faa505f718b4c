#pragma once

#include "engine/language/syntax.h"

#include <functional>

namespace gpss {

struct ParseOptions {
    std::optional<Dialect> dialect;     ///< outranks the directive
    std::optional<Scheduler> scheduler; ///< outranks the directive
    /// Reads the file that `includer` names in an INCLUDE, or throws SourceError.
    /// Without it every INCLUDE is refused.
    std::function<SourceFile(const QString& name, const SourceFile& includer)> readInclude;
    std::optional<bool> modernGenerator = std::nullopt; ///< outranks the directive
};

/// Never throws on bad text: every fault is in the result's diagnostics.
ParsedModel parse(const SourceFile& source, const ParseOptions& options = {});

/// The line that a typed command stands for. On cards it is indented, because the first column is for labels.
inline QString commandLineOf(const QString& command, Dialect dialect) {
    return rulesOf(dialect).cardSyntax ? "  " + command : command;
}

/// Reads `text` as one expression, such as a watch or a measure. Faults go to `diagnostics`.
Expression parseExpression(const QString& text, Dialect dialect, std::vector<Diagnostic>& diagnostics);

} // namespace gpss
