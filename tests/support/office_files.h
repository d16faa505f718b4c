#pragma once

// Reads back the DOCX and XLSX files that the program writes.

#include <QMap>
#include <QStringList>

namespace gpss::test {

/// The parts of a ZIP archive by their names. Empty if it cannot be read.
QMap<QString, QByteArray> partsOfArchive(const QString& path);

/// The text inside each element that has this qualified name. If the XML is faulty, its error alone.
QStringList textsOfElements(const QByteArray& xml, const QString& name);

} // namespace gpss::test
