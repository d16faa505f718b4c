#include "engine/source/file_output.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace gpss {
namespace {

Message failureToWrite(const QString& path, const QFileDevice& file) {
    return say("cannot-write", "Cannot write %1: %2")
        .arg(QDir::toNativeSeparators(path))
        .arg(file.errorString());
}

/// The file must be unbuffered. A short write gives no cause, but the next one does.
bool writeWhole(QFileDevice& file, const QByteArray& bytes) {
    for (qint64 done = 0; done < bytes.size();) {
        const qint64 written = file.write(bytes.constData() + done, bytes.size() - done);
        if (written <= 0)
            return false;
        done += written;
    }
    return true;
}

} // namespace

std::optional<Message> whyNotWritable(const QString& path) {
    const QFileInfo info(path);
    const QString shown = QDir::toNativeSeparators(path);
    if (info.isDir())
        return say("cannot-write", "Cannot write %1: it is a folder.\nName a file inside it.").arg(shown);
    if (info.exists() && !info.isFile())
        return say("cannot-write", "Cannot write %1: it is not an ordinary file.\nChoose another name.")
            .arg(shown);
    if (info.exists() && !info.isWritable())
        return say("cannot-write", "Cannot write %1: the file is read-only.\nChoose another name.")
            .arg(shown);
    if (!QFileInfo(info.absolutePath()).isDir())
        return say("no-folder", "Cannot write %1: there is no folder %2.\nCreate the folder first.")
            .arg(shown)
            .arg(QDir::toNativeSeparators(info.absolutePath()));
    return std::nullopt;
}

std::optional<Message> saveFile(const QString& path, const QByteArray& bytes) {
    if (std::optional<Message> refusal = whyNotWritable(path))
        return refusal;
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeWhole(file, bytes) && file.commit())
        return std::nullopt;
    return failureToWrite(path, file);
}

std::optional<Message> appendToFile(const QString& path, const QByteArray& bytes) {
    if (std::optional<Message> refusal = whyNotWritable(path))
        return refusal;
    QFile file(path);
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered))
        return failureToWrite(path, file);
    const qint64 oldSize = file.size();
    if (writeWhole(file, bytes))
        return std::nullopt;
    Message failure = failureToWrite(path, file);
    file.resize(oldSize);
    return failure;
}

} // namespace gpss
