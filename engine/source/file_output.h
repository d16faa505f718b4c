#pragma once

#include "engine/source/message.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace gpss {

/// Writes all of `bytes`, or leaves the file as it was and says why. It writes through a symbolic link,
/// and never replaces what is not a regular file, such as a folder or a pipe.
[[nodiscard]] std::optional<Message> saveFile(const QString& path, const QByteArray& bytes);

/// The same, but the bytes go after those that the file has.
[[nodiscard]] std::optional<Message> appendToFile(const QString& path, const QByteArray& bytes);

/// Why saveFile() would refuse `path`, as far as that shows without writing.
[[nodiscard]] std::optional<Message> whyNotWritable(const QString& path);

} // namespace gpss
