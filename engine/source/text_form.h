#pragma once

#include "engine/source/message.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace gpss {

/// How a plain text is laid out as bytes in a file.
struct TextForm {
    QByteArray encoding = "UTF-8";
    bool hasByteOrderMark = false;
    QString lineEnd = QStringLiteral("\n"); ///< LF, CR LF, or CR alone.

    bool operator==(const TextForm&) const = default;
};

/// The bytes of `text`, whose lines end with LF. Nothing if the encoding lacks one of its characters.
std::optional<QByteArray> encodeText(const QString& text, const TextForm& form);
/// Why encodeText() gave nothing for the file at `path`: it names the first such character, and its line.
Message whyNotEncoded(const QString& text, const TextForm& form, const QString& path);
Message unknownEncoding(const QString& name);

/// The form of a new file in this encoding, or in UTF-8 if it is empty. UTF-16 and UTF-32 get a byte order
/// mark, without which they could not be recognised.
TextForm formIn(const QByteArray& encoding, const QString& lineEnd);

} // namespace gpss
