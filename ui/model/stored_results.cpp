#include "ui/model/stored_results.h"

#include "ui/kit/owner_lock.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace gpss::ui {
namespace {

QDir storedResultsFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/results"};
}

} // namespace

QString storedResultsPathOf(const QString& modelPath, const QString& title) {
    const QByteArray hash = QCryptographicHash::hash((modelPath + title).toUtf8(), QCryptographicHash::Sha1);
    return storedResultsFolder().filePath(QString::fromLatin1(hash.toHex()) + ".json");
}

std::unique_ptr<QLockFile> holdStoredResults(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    takeIfUnowned(*lock);
    return lock;
}

void pruneStoredResults() {
    // Only a hash's 40 digits match, so a file that the user has put in the folder is left alone.
    const QString pattern = QString("[0-9a-f]").repeated(40) + ".json";
    int kept = 0;
    qint64 keptBytes = 0;
    for (const QFileInfo& file : storedResultsFolder().entryInfoList({pattern}, QDir::Files, QDir::Time)) {
        if (kept < kMostStoredResults && keptBytes + file.size() <= kMostStoredResultsBytes) {
            ++kept;
            keptBytes += file.size();
        } else if (const auto lock = holdStoredResults(file.filePath()); lock->isLocked()) {
            QFile::remove(file.filePath());
        }
    }
}

} // namespace gpss::ui
