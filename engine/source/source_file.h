#pragma once

#include "engine/source/message.h"
#include "engine/source/text_form.h"

#include <QByteArray>
#include <QString>

namespace gpss {

struct SourceFile {
    QString path;
    QString text;                      ///< Every line ends with LF alone.
    bool fromContainer = false;        ///< The file is GPSS World's own.
    bool hasUndecodedBytes = false;    ///< Each such byte became U+FFFD in the text.
    TextForm form = {};                ///< lets encodeText() write plain text back as it was
    QByteArray containerSettings = {}; ///< lets encodeContainer() do the same for GPSS World's file
};

/// Thrown for a file that cannot be read, is too large or is no text, and for an unknown encoding.
struct SourceError {
    Message message;
};

/// Reads plain text or GPSS World's container. Plain text is in the encoding that its byte order mark
/// names, else in `encoding`, else in UTF-8.
SourceFile readSource(const QString& path, const QString& encoding = {});
SourceFile decodeSource(const QByteArray& bytes, const QString& path, const QString& encoding = {});
/// The same for any text, be it a model or a report.
SourceFile decodeDocument(const QByteArray& bytes, const QString& path, const QString& encoding = {});

/// Turns every kind of line end into LF.
QString withPlainLineEnds(QString text);

/// The file's bytes, up to one more than the limit allows. Throws SourceError.
QByteArray readBytes(const QString& path);
Message fileTooLarge(const QString& path);

} // namespace gpss
