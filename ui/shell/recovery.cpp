#include "ui/shell/recovery.h"

#include "engine/source/file_output.h"
#include "engine/source/message_text.h"
#include "ui/kit/owner_lock.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace gpss::ui {

QString Recovery::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

Recovery::Recovery()
    : path_(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".json"), lock_(path_ + ".lock") {}

QString Recovery::keep(const std::vector<UnsavedText>& texts) {
    if (texts.empty()) {
        QFile::remove(path_);
        lock_.unlock();
        written_.clear();
        return {};
    }
    QJsonArray tabs;
    for (const UnsavedText& unsaved : texts) {
        QJsonObject tab = QJsonObject::fromVariantMap(unsaved.tab.toMap());
        tab["text"] = unsaved.text;
        tab["digest"] = QString::fromLatin1(unsaved.fileDigest);
        if (unsaved.containerSettings)
            tab["container"] = QString::fromLatin1(unsaved.containerSettings->toBase64());
        tabs.append(tab);
    }
    const QByteArray bytes = QJsonDocument(QJsonObject{{"version", kVersion}, {"tabs", tabs}}).toJson();
    if (bytes == written_)
        return {};
    QDir().mkpath(folder());
    if (!lock_.isLocked())
        lock_.tryLock(0);
    if (const std::optional<Message> problem = saveFile(path_, bytes))
        return causeOf(*problem);
    written_ = bytes;
    return {};
}

Recovery::Found Recovery::claimAbandoned() {
    Found found;
    for (const QFileInfo& entry : QDir(folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const QString path = entry.filePath();
        auto lock = std::make_unique<QLockFile>(path + ".lock");
        QFile file(path);
        if (path == path_ || !takeIfUnowned(*lock) || !file.open(QIODevice::ReadOnly))
            continue;
        const QJsonObject content = QJsonDocument::fromJson(file.readAll()).object();
        if (const int version = content["version"].toInt(); version < 1 || version > kVersion) {
            found.unreadableFiles << path;
            continue;
        }
        for (const QVariant& item : content["tabs"].toArray().toVariantList()) {
            const QVariantMap tab = item.toMap();
            // Version 1 kept no digest, so its file counts as changed and a save asks first.
            found.texts.push_back({ModelState::fromMap(tab), tab["text"].toString(),
                                   tab.value("digest", "unknown").toByteArray()});
            if (tab.contains("container"))
                found.texts.back().containerSettings = QByteArray::fromBase64(tab["container"].toByteArray());
        }
        claimed_.emplace_back(path, std::move(lock));
    }
    return found;
}

void Recovery::discardClaimed() {
    for (const auto& [path, lock] : claimed_)
        QFile::remove(path);
    claimed_.clear();
}

} // namespace gpss::ui
