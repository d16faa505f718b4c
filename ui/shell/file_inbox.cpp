#include "ui/shell/file_inbox.h"

#include "engine/source/file_output.h"
#include "engine/source/windows_system.h"
#include "ui/kit/owner_lock.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QFileOpenEvent>
#include <QStandardPaths>
#include <QThread>
#include <QUuid>

namespace gpss::ui {

FileInbox::FileInbox()
    : folder_(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/inbox"),
      lock_(folder_ + ".lock") {
    QDir().mkpath(folder_);
    takeIfUnowned(lock_);
}

bool FileInbox::handOver(const QStringList& paths, std::chrono::milliseconds patience) {
    if (takeIfUnowned(lock_))
        return false;
#ifdef Q_OS_WIN
    windows::letOtherWindowsComeForward();
#endif
    QByteArrayList absolutePaths;
    for (const QString& path : paths)
        absolutePaths << QFileInfo(path).absoluteFilePath().toUtf8();
    const QString request = folder_ + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".request";
    if (saveFile(request, absolutePaths.join('\0')))
        return false;
    const QDeadlineTimer deadline(patience);
    while (QFile::exists(request) && !deadline.hasExpired())
        QThread::msleep(20);
    // Whichever program removes the request opens its files.
    return !QFile::remove(request);
}

void FileInbox::deliverTo(std::function<void(const QString&)> open) {
    open_ = std::move(open);
    QCoreApplication::instance()->installEventFilter(this);
    watcher_.addPath(folder_);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FileInbox::takeRequests);
    takeRequests();
}

void FileInbox::takeRequests() {
    if (!takeIfUnowned(lock_))
        return;
    for (const QFileInfo& entry :
         QDir(folder_).entryInfoList({"*.request"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        QFile request(entry.filePath());
        const QByteArray paths = request.open(QIODevice::ReadOnly) ? request.readAll() : QByteArray();
        if (paths.isEmpty() || !request.remove())
            continue;
        for (const QByteArray& path : paths.split('\0'))
            open_(QString::fromUtf8(path));
    }
}

bool FileInbox::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen)
        return false;
    open_(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

} // namespace gpss::ui
