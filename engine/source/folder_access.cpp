#include "engine/source/folder_access.h"

#include "engine/source/windows_system.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <filesystem>

namespace gpss {
namespace {

constexpr qsizetype kLongestName = 4096;

#ifdef Q_OS_WIN

constexpr Qt::CaseSensitivity kCaseOfPaths = Qt::CaseInsensitive;

/// "//server/share", or nothing for a path on a drive.
QString shareOf(const QString& path) {
    return path.startsWith("//") ? path.section(u'/', 0, 3).toLower() : QString();
}

/// Returns an empty result if the path cannot be resolved.
QString realPath(const QString& folder, const QString& name, FolderListings* /*listings*/) {
    const QString place = windows::finalPath(windows::fullPath(folder));
    if (place.isEmpty() || !isWindowsFileName(name))
        return {};
    // A name that begins with one slash starts at the top of the model's drive or share.
    const QString top = place.startsWith("//") ? shareOf(place) : place.left(2);
    const bool isWhole = name.startsWith("//") || name.contains(u':');
    const QString path = windows::fullPath(isWhole                 ? name
                                           : name.startsWith(u'/') ? top + name
                                                                   : place + '/' + name);
    // Even a look at a share sends the user's credentials to its server, so a model may not cause one.
    const bool isOnOtherShare = !shareOf(path).isEmpty() && shareOf(path) != shareOf(place) &&
                                shareOf(path) != shareOf(windows::fullPath(folder));
    return isOnOtherShare ? path : windows::finalPath(path);
}

#else

namespace fs = std::filesystem;

constexpr Qt::CaseSensitivity kCaseOfPaths = Qt::CaseSensitive;
constexpr int kMostLinks = 40; // A longer chain of symbolic links is taken for a loop.

fs::path nativePath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

/// The entry of `folder` that differs from `name` only in case, if there is no `name` itself.
fs::path entryIgnoringCase(const fs::path& folder, const fs::path& name, FolderListings& listings) {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(folder / name, ignored)))
        return name;
    const QString wanted = QFileInfo(name).filePath();
    const QString found = listings.spellingOf(QFileInfo(folder).filePath(), wanted);
    return found == wanted ? name : nativePath(found);
}

/// Walks `path` from `place` as the system would. The library's canonical() cannot do this, because
/// it leaves a link to a missing file unresolved, and writing to that link would create the file.
/// Case is ignored if there are `listings`.
bool follow(fs::path& place, const fs::path& path, FolderListings* listings, int& linksLeft) {
    if (path.has_root_path())
        place /= path.root_path();
    for (const fs::path& part : path.relative_path()) {
        if (part == "..") {
            place = place.parent_path();
        } else if (part != "." && !part.empty()) {
            const fs::path next =
                place / (listings == nullptr ? part : entryIgnoringCase(place, part, *listings));
            std::error_code notLink;
            const fs::path target = fs::read_symlink(next, notLink);
            if (notLink) {
                place = next;
                continue;
            }
            --linksLeft;
            if (linksLeft < 0 || !follow(place, target, nullptr, linksLeft))
                return false;
        }
    }
    return true;
}

/// Returns an empty result if the path cannot be resolved.
QString realPath(const QString& folder, const QString& name, FolderListings* listings) {
    FolderListings fresh;
    fs::path place = QDir::current().filesystemCanonicalPath();
    int linksLeft = kMostLinks;
    const bool leadsSomewhere =
        !folder.contains(QChar::Null) && !name.contains(QChar::Null) &&
        follow(place, nativePath(folder), nullptr, linksLeft) &&
        follow(place, nativePath(name), listings != nullptr ? listings : &fresh, linksLeft);
    return leadsSomewhere ? QFileInfo(place).filePath() : QString();
}

#endif

QString withLastSlash(const QString& path) {
    return path.endsWith(u'/') ? path : path + '/';
}

} // namespace

QString FolderListings::spellingOf(const QString& folder, const QString& name) {
    if (!names_.contains(folder)) {
        QHash<QString, QString>& names = names_[folder];
        // Of names that differ only in case, the first in order is inserted last, and stays.
        for (const QString& entry : QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::System,
                                                           QDir::Name | QDir::Reversed))
            names.insert(entry.toCaseFolded(), entry);
    }
    return names_[folder].value(name.toCaseFolded(), name);
}

void FolderListings::noteNewFile(const QString& path) {
    const QFileInfo info(path);
    if (const auto names = names_.find(info.path()); names != names_.end())
        names->insert(info.fileName().toCaseFolded(), info.fileName());
}

bool isWindowsFileName(const QString& name) {
    static const QRegularExpression kDrive("^[A-Za-z]:(?=/)");
    // A colon names a hidden stream of a file. A device keeps its meaning in every folder, and with any
    // extension.
    static const QRegularExpression kForbidden(
        R"([\x00-\x1F<>:\x22|?*]|^//\./|(^|/)(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[1-9\x{B9}\x{B2}\x{B3}]) *([./]|$))",
        QRegularExpression::CaseInsensitiveOption);
    return !QString(name).replace(u'\\', u'/').remove(kDrive).contains(kForbidden);
}

QString resolveFileName(const QString& name, const QString& folder, FolderListings* listings) {
    if (name.isEmpty() || name.size() > kLongestName)
        return {};
    return realPath(folder, QString(name).replace(u'\\', u'/'), listings);
}

bool liesUnder(const QString& path, const QStringList& folders, FolderListings* listings) {
    return !path.isEmpty() && std::ranges::any_of(folders, [&](const QString& name) {
        const QString folder = name.isEmpty() ? name : realPath(name, {}, listings);
        const QString absolute = QDir::isAbsolutePath(path) ? path : QDir::current().filePath(path);
        const QString file = folder.isEmpty() ? folder : realPath(folder, absolute, listings);
        return !file.isEmpty() && withLastSlash(file).startsWith(withLastSlash(folder), kCaseOfPaths);
    });
}

} // namespace gpss
