#pragma once

#include "engine/source/diagnostic.h"

#include <memory>

namespace gpss {

struct Expr;
struct Procedure;
struct Symbols;

/// Compiles an expression that may use only the names in `symbols`, and the temporaries of `procedure`
/// if that is not null. Returns null if the expression has an error.
std::shared_ptr<const Expr> compileWatch(const std::string& text,
                                         const std::shared_ptr<const Symbols>& symbols,
                                         std::vector<Diagnostic>& diagnostics,
                                         const Procedure* procedure = nullptr);

} // namespace gpss
