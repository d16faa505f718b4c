#pragma once

#include <QHash>
#include <QStringList>

namespace gpss {

/// The names in the folders that have been searched for a name in another case. Without them, a model that
/// creates a file for each transaction would list its folder for each.
class FolderListings {
public:
    /// The entry of `folder` that differs from `name` only in case, or else `name`.
    QString spellingOf(const QString& folder, const QString& name);
    void noteNewFile(const QString& path);

private:
    QHash<QString, QHash<QString, QString>> names_; ///< by folder, and then by the name with its case folded
};

/// The absolute path of the file that a model in `folder` calls `name`, which need not exist yet.
/// As on Windows, `\` separates folders and case is ignored where there is no exact match.
/// The result holds no `..` and no symbolic link. It is empty for a name that no file could have.
QString resolveFileName(const QString& name, const QString& folder, FolderListings* listings = nullptr);

/// False for a name that Windows reads as a device, such as PRN, or that holds a character which it forbids.
bool isWindowsFileName(const QString& name);

/// Whether `path` lies inside one of `folders`, once links and `..` are resolved in both.
bool liesUnder(const QString& path, const QStringList& folders, FolderListings* listings = nullptr);

} // namespace gpss
