#pragma once

#include <QByteArrayView>
#include <QString>

#include <optional>

namespace gpss {

struct RtfText {
    QString text;
    bool hasUndecodedBytes = false;
};

/// The offset at which the RTF document begins in a file saved by GPSS World (its "container"), or -1 if the
/// bytes are not such a file.
qsizetype findRtf(QByteArrayView bytes);

/// The text of the document that `bytes` begins with. Nothing if it is cut short or nested too deeply.
std::optional<RtfText> readRtf(QByteArrayView bytes);

} // namespace gpss
