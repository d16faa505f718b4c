#include "engine/source/source_file.h"

#include "engine/source/container.h"
#include "engine/source/limits.h"
#include "engine/source/rtf.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace gpss {
namespace {

// A .sim file begins with 7012 or 7014.
constexpr QByteArrayView kOlderSimulationKind("\x64\x1B\0\0", 4);
constexpr QByteArrayView kSimulationKind("\x66\x1B\0\0", 4);
constexpr char16_t kDosEndOfFile = 0x1A;

SourceFile decodeContainer(QByteArrayView bytes, qsizetype start, const QString& path) {
    auto rtf = readRtf(bytes.sliced(start));
    if (!rtf)
        throw SourceError{say("damaged-file", "%1 is a file of GPSS World, but it is damaged or cut short.\n"
                                              "Copy it again, or save it anew from GPSS World.")
                              .arg(path)};
    if (rtf->missingCodePage != 0)
        throw SourceError{say("missing-code-page",
                              "%1 has text in code page %2, which this system cannot read.\n"
                              "Copy the text out of GPSS World, and paste it here.")
                              .arg(path)
                              .arg(rtf->missingCodePage)};
    return {path, std::move(rtf->text), true, rtf->hasUndecodedBytes, {}, bytes.first(start).toByteArray()};
}

SourceFile decodePlainText(QByteArrayView bytes, const QString& path, const QString& encoding) {
    constexpr auto kWhole = QStringDecoder::Flag::Stateless; // A character cut off at the end is an error.
    const auto marked = QStringDecoder::encodingForData(bytes);
    QStringDecoder decoder = marked || encoding.isEmpty()
                                 ? QStringDecoder(marked.value_or(QStringDecoder::Utf8), kWhole)
                                 : QStringDecoder(encoding.toLatin1().constData(), kWhole);
    if (!decoder.isValid())
        throw SourceError{unknownEncoding(encoding)};
    QString text = decoder(bytes);
    TextForm form;
    form.hasByteOrderMark = marked.has_value();
    if (marked || !encoding.isEmpty())
        form.encoding = marked ? QByteArray(QStringDecoder::nameForEncoding(*marked)) : encoding.toLatin1();
    if (text.contains(u"\r\n"))
        form.lineEnd = QStringLiteral("\r\n");
    else if (text.contains(u'\r') && !text.contains(u'\n'))
        form.lineEnd = QStringLiteral("\r");
    return {path, std::move(text), false, decoder.hasError(), std::move(form)};
}

} // namespace

QString withPlainLineEnds(QString text) {
    text.replace(QStringLiteral("\r\n"), QStringLiteral("\n"));
    // Word's manual line break is the vertical tab.
    for (const char16_t lineEnd : {u'\r', u'\v', u'\u0085', u'\u2028', u'\u2029'})
        text.replace(lineEnd, u'\n');
    return text;
}

Message fileTooLarge(const QString& path) {
    return say("file-too-large", "%1 is larger than the limit of %2 MB for a file.")
        .arg(path)
        .arg(kMaxFileBytes >> 20);
}

SourceFile decodeSource(const QByteArray& bytes, const QString& path, const QString& encoding) {
    if (bytes.startsWith(kSimulationKind) || bytes.startsWith(kOlderSimulationKind))
        throw SourceError{say("simulation-file",
                              "%1 is a saved simulation of GPSS World (.sim), not a model.\n"
                              "Open the model's own file, whose name ends in .gps.")
                              .arg(path)};
    if (isReportOfWorld(bytes))
        throw SourceError{say("report-file", "%1 is a report of GPSS World, not a model.\n"
                                             "Open the model's own file, whose name ends in .gps.")
                              .arg(path)};
    return decodeDocument(bytes, path, encoding);
}

SourceFile decodeDocument(const QByteArray& bytes, const QString& path, const QString& encoding) {
    if (bytes.size() > kMaxFileBytes)
        throw SourceError{fileTooLarge(path)};
    const qsizetype start = findRtf(bytes);
    SourceFile file =
        start >= 0 ? decodeContainer(bytes, start, path) : decodePlainText(bytes, path, encoding);

    QString& text = file.text;
    while (text.endsWith(QChar::Null) || text.endsWith(kDosEndOfFile))
        text.chop(1);
    if (text.contains(QChar::Null))
        throw SourceError{say("not-text", "%1 is neither text nor a model saved by GPSS World.\n"
                                          "If it is UTF-16 with no byte order mark, use --encoding UTF-16LE.")
                              .arg(path)};
    text = withPlainLineEnds(std::move(text));
    return file;
}

QByteArray readBytes(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists())
        throw SourceError{say("no-such-file", "There is no file %1.").arg(path)};
    if (info.isDir())
        throw SourceError{say("not-a-file", "%1 is a folder, not a file.").arg(path)};
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(kMaxFileBytes + 1) : QByteArray();
    if (file.error() != QFile::NoError)
        throw SourceError{say("unreadable-file", "%1 cannot be read: %2.").arg(path).arg(file.errorString())};
    return bytes;
}

SourceFile readSource(const QString& path, const QString& encoding) {
    return decodeSource(readBytes(path), path, encoding);
}

} // namespace gpss
