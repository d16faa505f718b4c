#include "ui/model/model_file.h"

#include "engine/driver/kinds_of_file.h"
#include "engine/source/container.h"
#include "engine/source/file_output.h"
#include "engine/source/limits.h"
#include "engine/source/rtf.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

namespace gpss::ui {
namespace {

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QByteArray digestOnDisk(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    return digestOf(file.read(std::min<qint64>(file.size(), kMaxFileBytes + 1)));
}

} // namespace

QString ModelFile::read(const QString& path, const QString& encoding) {
    const QByteArray bytes = readBytes(path);
    const SourceFile source = decodeSource(bytes, path, encoding);
    path_ = QFileInfo(path).absoluteFilePath();
    digest_ = digestOf(bytes);
    isContainer_ = source.fromContainer;
    containerSettings_ = source.containerSettings;
    hasStyledText_ = isContainer_ && hasStyles(QByteArrayView(bytes).sliced(containerSettings_.size()));
    hasUndecodedBytes_ = source.hasUndecodedBytes;
    wasMisread_ = wasMisread_ || hasUndecodedBytes_;
    form_ = source.form;
    encoding_ = isContainer_ || form_.hasByteOrderMark ? QString() : encoding;
    return source.text;
}

void ModelFile::write(const QString& text, const SourceFile& target) {
    if (isAt(target.path) && wouldBeSpoiltBy(text)) {
        throw SourceError{say("encoding",
                              "Some characters of this file could not be read, and saving over it "
                              "would destroy them.\n"
                              "Reopen it in the right encoding, or save it under another name.")};
    }
    // Half of a surrogate pair has no bytes in any encoding, and toUtf8() replaces it.
    const QByteArray bytes =
        encodeModel(text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8()), target);
    if (const std::optional<Message> problem = saveFile(target.path, bytes))
        throw SourceError{*problem};
    if (target.form != form_) {
        const bool isEvident = target.form.hasByteOrderMark || target.form.encoding == TextForm().encoding;
        encoding_ = isEvident ? QString() : QString::fromLatin1(target.form.encoding);
    }
    form_ = target.form;
    wasMisread_ = wasMisread_ && isAt(target.path);
    path_ = QFileInfo(target.path).absoluteFilePath();
    digest_ = digestOf(bytes);
    isContainer_ = target.fromContainer;
    containerSettings_ = target.containerSettings;
    hasStyledText_ = false;
    hasUndecodedBytes_ = false;
}

SourceFile ModelFile::asItIs() const {
    return {
        .path = path_, .fromContainer = isContainer_, .form = form_, .containerSettings = containerSettings_};
}

SourceFile ModelFile::asContainer() const {
    SourceFile target = asItIs();
    target.fromContainer = true;
    if (!areSettingsWhole(containerSettings_))
        target.containerSettings = defaultContainerSettings();
    return target;
}

SourceFile ModelFile::asTextIn(const QString& encoding) const {
    SourceFile target = asItIs();
    target.fromContainer = false;
    target.form = formIn(encoding.toLatin1(), form_.lineEnd);
    return target;
}

void ModelFile::setContainer(const QByteArray& settings) {
    isContainer_ = true;
    containerSettings_ = settings;
}

void ModelFile::setFirstEncoding(const QString& encoding) {
    if (!path_.isEmpty() && !isContainer_)
        return;
    encoding_ = encoding;
    form_.encoding = encoding.isEmpty() ? TextForm().encoding : encoding.toLatin1();
}

ModelFile::Change ModelFile::change() const {
    if (path_.isEmpty())
        return Change::None;
    const QByteArray now = digestOnDisk(path_);
    if (now == digest_)
        return Change::None;
    return now.isEmpty() ? Change::Removed : Change::Rewritten;
}

void ModelFile::acceptChange() {
    digest_ = digestOnDisk(path_);
}

bool ModelFile::wouldBeSpoiltBy(const QString& text) const {
    return wasMisread_ && text.contains(QChar::ReplacementCharacter);
}

bool ModelFile::isAt(const QString& path) const {
    const QFileInfo other(path);
    return !path_.isEmpty() &&
           (other.absoluteFilePath() == path_ || (other.exists() && other == QFileInfo(path_)));
}

QString ModelFile::encodingInForce() const {
    return QString::fromLatin1(form_.encoding);
}

} // namespace gpss::ui
