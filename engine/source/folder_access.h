#pragma once

#include <QStringList>

namespace gpss {

/// The absolute path of the file that a model in `folder` calls `name`, which need not exist yet.
/// As on Windows, `\` separates folders and case is ignored where there is no exact match.
/// The result holds no `..` and no symbolic link. It is empty for a name that no file could have.
QString resolveFileName(const QString& name, const QString& folder);

/// False for a name that Windows reads as a device, such as PRN, or that holds a character which it forbids.
bool isWindowsFileName(const QString& name);

/// Whether `path` lies inside one of `folders`, once links and `..` are resolved in both.
bool liesUnder(const QString& path, const QStringList& folders);

} // namespace gpss
