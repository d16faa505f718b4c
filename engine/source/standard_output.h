#pragma once

#include "engine/source/message.h"

#include <QString>

#include <optional>

namespace gpss {

/// A program calls this first. By default, a closed pipe or a file past the size that the system allows kills
/// the program without a word; afterwards the write fails instead, and can be reported. On Windows, it also
/// makes the program write the same bytes as on other systems.
void prepareOutput();

/// Writes the text as UTF-8, with no line feed added. This function and the next return the cause if standard
/// output cannot be written.
[[nodiscard]] std::optional<Message> writeStandardOutput(const QString& text);
[[nodiscard]] std::optional<Message> flushStandardOutput();

void writeStandardError(const QString& text);

} // namespace gpss
