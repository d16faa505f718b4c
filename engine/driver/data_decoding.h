#pragma once

#include "engine/runtime/data_file.h"

#include <QByteArray>
#include <QString>

namespace gpss {

/// Cuts the bytes of the file at `path` into lines. With no byte order mark, they are read in `encoding`.
/// Throws SourceError if they are not text.
DataFile decodeDataFile(const QByteArray& bytes, const QString& path, const QString& encoding);

/// A file that does not exist yet, and will be written in `encoding`.
DataFile missingDataFile(const QString& path, const QString& encoding);

} // namespace gpss
