#pragma once

#include "engine/language/syntax.h"

#include <optional>
#include <vector>

namespace gpss {

/// Whether this operand of a command is a size, a count or a seed, for which GPSS World takes only digits.
bool takesDigitsOnly(Verb verb, std::size_t operand);

/// The first block of this verb, or else the first call of the procedure of the same name.
std::optional<Span> firstUseOf(const ParsedModel& model, Verb verb);

/// Warnings of what the dialect `world` accepts here, but GPSS World itself would refuse or run otherwise.
/// The rules are those of its Reference Manual, except where real reports show that it allows more.
std::vector<Diagnostic> findDeparturesFromWorld(const ParsedModel& model);

/// The part of them that shows in the typed lines and not in the syntax tree: characters, lengths, line
/// numbers, directives and INCLUDE.
std::vector<Diagnostic> findLinesForeignToWorld(const ParsedModel& model);

} // namespace gpss
