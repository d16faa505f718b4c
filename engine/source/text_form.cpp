#include "engine/source/text_form.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace gpss {

std::optional<QByteArray> encodeText(const QString& text, const TextForm& form) {
    const char* encoding = form.encoding.constData();
    QStringEncoder encoder(encoding);
    if (!encoder.isValid())
        return std::nullopt;
    QString lines = QString(text).replace(u'\n', form.lineEnd);
    if (form.hasByteOrderMark)
        lines.prepend(QChar::ByteOrderMark);
    const QByteArray bytes = encoder(lines);
    // An encoder puts a question mark or a look-alike for a character that it lacks, and may not say so.
    const QString readBack = QStringDecoder(encoding, QStringDecoder::Flag::ConvertInitialBom)(bytes);
    return readBack == lines ? std::optional(bytes) : std::nullopt;
}

} // namespace gpss
