#pragma once

#include "engine/language/syntax.h"

#include <QStringList>

namespace gpss {

/// The directives that a copy of the model's text lacks to be read as the model was. Empty if it lacks none.
QString missingDirectives(const ParsedModel& model);

/// The lines of one of the model's files, in a form that means the same once a PDF reader has copied it.
/// Such a reader keeps no columns, drops empty lines, and joins a line that ends in a hyphen to the next.
QStringList copyableLines(const ParsedModel& model, std::size_t file);

} // namespace gpss
