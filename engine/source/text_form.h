#pragma once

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

} // namespace gpss
