#include "engine/source/folder_access.h"

#include <QDir>

#include <algorithm>
#include <filesystem>

namespace gpss {
namespace {

namespace fs = std::filesystem;

constexpr int kMostLinks = 40; // A longer chain of symbolic links is taken for a loop.
constexpr qsizetype kLongestName = 4096;

fs::path nativePath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

/// The entry of `folder` that differs from `name` only in case, if there is no `name` itself.
fs::path entryIgnoringCase(const fs::path& folder, const fs::path& name) {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(folder / name, ignored)))
        return name;
    const QString wanted = QFileInfo(name).filePath();
    for (const QString& entry :
         QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::System, QDir::Name)) {
        if (entry.compare(wanted, Qt::CaseInsensitive) == 0)
            return nativePath(entry);
    }
    return name;
}

/// Walks `path` from `place` as the system would. The library's canonical() cannot do this, because
/// it leaves a link to a missing file unresolved, and writing to that link would create the file.
bool follow(fs::path& place, const fs::path& path, Qt::CaseSensitivity sensitivity, int& linksLeft) {
    if (path.has_root_path())
        place /= path.root_path();
    for (const fs::path& part : path.relative_path()) {
        if (part == "..") {
            place = place.parent_path();
        } else if (part != "." && !part.empty()) {
            const fs::path next =
                place / (sensitivity == Qt::CaseSensitive ? part : entryIgnoringCase(place, part));
            std::error_code notLink;
            const fs::path target = fs::read_symlink(next, notLink);
            if (notLink) {
                place = next;
                continue;
            }
            --linksLeft;
            if (linksLeft < 0 || !follow(place, target, Qt::CaseSensitive, linksLeft))
                return false;
        }
    }
    return true;
}

/// Returns an empty result if the path cannot be resolved.
fs::path realPath(const QString& folder, const QString& name = {}) {
    fs::path place = QDir::current().filesystemCanonicalPath();
    int linksLeft = kMostLinks;
    const bool leadsSomewhere = !folder.contains(QChar::Null) && !name.contains(QChar::Null) &&
                                follow(place, nativePath(folder), Qt::CaseSensitive, linksLeft) &&
                                follow(place, nativePath(name), Qt::CaseInsensitive, linksLeft);
    return leadsSomewhere ? place : fs::path();
}

} // namespace

QString resolveFileName(const QString& name, const QString& folder) {
    if (name.isEmpty() || name.size() > kLongestName)
        return {};
    return QFileInfo(realPath(folder, QString(name).replace(u'\\', u'/'))).filePath();
}

bool liesUnder(const QString& path, const QStringList& folders) {
    const fs::path file = path.isEmpty() ? fs::path() : realPath(path);
    return std::ranges::any_of(folders, [&](const QString& name) {
        const fs::path folder = name.isEmpty() ? fs::path() : realPath(name);
        return !folder.empty() && std::ranges::mismatch(folder, file).in1 == folder.end();
    });
}

} // namespace gpss
