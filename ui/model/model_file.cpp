#include "ui/model/model_file.h"

#include "engine/source/file_output.h"
#include "engine/source/limits.h"
#include "engine/source/message_text.h"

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
    // Taken first, so that a write in between is found as a change.
    const QByteArray found = digestOnDisk(path);
    const SourceFile source = readSource(path, encoding);
    path_ = QFileInfo(path).absoluteFilePath();
    digest_ = found;
    isContainer_ = source.fromContainer;
    hasUndecodedBytes_ = source.hasUndecodedBytes;
    wasMisread_ = wasMisread_ || hasUndecodedBytes_;
    form_ = source.form;
    encoding_ = isContainer_ || form_.hasByteOrderMark ? QString() : encoding;
    return source.text;
}

QString ModelFile::write(const QString& path, const QString& text) {
    if (isAt(path) && wouldBeSpoiltBy(text))
        return tr("Some characters of this file could not be read, and saving over it would destroy them. "
                  "Reopen it in the right encoding, or save it under another name.");
    TextForm form = form_;
    std::optional<QByteArray> bytes = encodeText(text, form);
    if (!bytes) {
        form = {.lineEnd = form_.lineEnd};
        // Only half of a surrogate pair has no UTF-8, and toUtf8() replaces it.
        bytes = encodeText(QString::fromUtf8(text.toUtf8()), form).value_or(text.toUtf8());
    }
    if (const std::optional<Message> problem = saveFile(path, *bytes))
        return causeOf(*problem);
    if (form != form_)
        encoding_.clear();
    form_ = form;
    wasMisread_ = wasMisread_ && isAt(path);
    path_ = QFileInfo(path).absoluteFilePath();
    digest_ = digestOf(*bytes);
    isContainer_ = false;
    hasUndecodedBytes_ = false;
    return {};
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
