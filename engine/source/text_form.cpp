#include "engine/source/text_form.h"

#include <QList>
#include <QStringDecoder>
#include <QStringEncoder>

#include <set>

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

Message whyNotEncoded(const QString& text, const TextForm& form, const QString& path) {
    if (!QStringEncoder(form.encoding.constData()).isValid())
        return unknownEncoding(QString::fromLatin1(form.encoding));
    std::set<char32_t> held;
    int line = 1;
    char32_t lacking = QChar::ReplacementCharacter;
    for (const char32_t character : text.toUcs4()) {
        if (held.insert(character).second && !encodeText(QString::fromUcs4(&character, 1), form)) {
            lacking = character;
            break;
        }
        line += character == U'\n' ? 1 : 0;
    }
    return say("character-lacking",
               "Cannot write %1: the encoding %2 lacks the character “%3” (%4) of line %5.\n"
               "Replace the character, or choose UTF-8.")
        .arg(path)
        .arg(form.encoding)
        .arg(QString::fromUcs4(&lacking, 1))
        .arg(QString::asprintf("U+%04X", static_cast<unsigned>(lacking)))
        .arg(line);
}

Message unknownEncoding(const QString& name) {
    return say("unknown-encoding", "There is no encoding called %1.\n"
                                   "Common ones are UTF-8, windows-1251, KOI8-R and CP866.")
        .arg(name);
}

TextForm formIn(const QByteArray& encoding, const QString& lineEnd) {
    TextForm form{.lineEnd = lineEnd};
    if (!encoding.isEmpty())
        form.encoding = encoding;
    form.hasByteOrderMark = encodeText(QStringLiteral("A"), form).value_or(QByteArray()).contains('\0');
    return form;
}

} // namespace gpss
