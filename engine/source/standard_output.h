#pragma once

#include "engine/source/message.h"

#include <QString>

#include <optional>

namespace gpss {

/// By default, a closed pipe or a file past the size that the system allows kills the program without a
/// word. After this call the write fails instead, and can be reported.
void surviveFailedWrites();

/// Writes the text as UTF-8, with no line feed added. This function and the next return the cause if standard
/// output cannot be written.
[[nodiscard]] std::optional<Message> writeStandardOutput(const QString& text);
[[nodiscard]] std::optional<Message> flushStandardOutput();

} // namespace gpss
