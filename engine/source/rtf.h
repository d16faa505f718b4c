#pragma once

#include <QByteArrayView>
#include <QString>

#include <optional>

namespace gpss {

struct RtfText {
    QString text;
    bool hasUndecodedBytes = false;
    int missingCodePage = 0; ///< one that the text needs and this system lacks
};

/// The offset at which the RTF document begins in a file saved by GPSS World (its "container"), or -1 if the
/// bytes are not such a file.
qsizetype findRtf(QByteArrayView bytes);

/// The text of the document that `bytes` begins with. Nothing if it is cut short or nested too deeply.
std::optional<RtfText> readRtf(QByteArrayView bytes);

/// Whether the document may have coloured, bold, italic or underlined text.
bool hasStyles(QByteArrayView rtf);

/// The text as a document of the form that GPSS World writes, in one font and colour.
QByteArray writeRtf(const QString& text);

} // namespace gpss
