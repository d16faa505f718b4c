#include "engine/driver/data_decoding.h"

#include "engine/runtime/host.h"
#include "engine/source/source_file.h"

#include <QStringDecoder>

#include <algorithm>

namespace gpss {
namespace {

class FormCodec : public LineCodec {
public:
    explicit FormCodec(const SourceFile& source, bool isCutOff = false)
        : path_(source.path), form_(source.form), isContainer_(source.fromContainer),
          isUtf8_(form_.encoding == "UTF-8"), isValid_(!source.hasUndecodedBytes), isCutOff_(isCutOff) {
        form_.hasByteOrderMark = false;
        if (!source.text.contains(u'\n'))
            form_.lineEnd = QStringLiteral("\r\n");
        lineEnd_ = form_.lineEnd.toStdString();
    }

    [[nodiscard]] std::string decode(std::string_view bytes) const override {
        if (isUtf8_ && isValid_)
            return std::string(bytes);
        QStringDecoder decoder(form_.encoding.constData(), QStringDecoder::Flag::Stateless);
        return QString(decoder(QByteArrayView(bytes))).toStdString();
    }

    [[nodiscard]] std::string encode(const std::string& line) const override {
        if (isContainer_) {
            throw Fault{say("cannot-write", "Cannot write %1: it is in GPSS World's own format.\n"
                                            "Write to a plain text file.")
                            .arg(path_)};
        }
        if (isCutOff_) {
            throw Fault{say("cannot-write", "Cannot write %1: it ends in the middle of a character.\n"
                                            "Open it in a text editor, and save it again.")
                            .arg(path_)};
        }
        if (isUtf8_)
            return line + lineEnd_;
        if (const std::optional<QByteArray> bytes = encodeText(QString::fromStdString(line + '\n'), form_))
            return bytes->toStdString();
        throw Fault{say("cannot-write", "Cannot write %1: the encoding %2 lacks some of its characters.")
                        .arg(path_)
                        .arg(form_.encoding)};
    }

private:
    QString path_;
    TextForm form_;
    std::string lineEnd_;
    bool isContainer_;
    bool isUtf8_;
    bool isValid_;
    bool isCutOff_; ///< so that whatever followed its end would be out of step
};

/// Cuts the bytes after each line end, and leaves them as they are.
DataFile linesOf(const QByteArray& original, const SourceFile& source) {
    const auto bytesOf = [&](const char* text, bool withMark = false) {
        return encodeText(QString::fromLatin1(text), {source.form.encoding, withMark})
            .value_or("")
            .toStdString();
    };
    const std::string lineFeed = bytesOf("\n");
    const std::string carriageReturn = bytesOf("\r");
    const std::size_t unit = std::max<std::size_t>(lineFeed.size(), 1);
    const std::string mark = bytesOf("", source.form.hasByteOrderMark);

    const QByteArray plain = source.fromContainer ? source.text.toUtf8() : original;
    std::string_view bytes(plain.constData(), static_cast<std::size_t>(plain.size()));
    bytes.remove_prefix(mark.size());
    // DOS marks the end of a file, and nothing after such a mark would be read.
    const std::string dosEnd = bytesOf("\x1A");
    const std::string padding(unit, '\0');
    while ((!dosEnd.empty() && bytes.ends_with(dosEnd)) || bytes.ends_with(padding))
        bytes.remove_suffix(unit);

    DataFile file({.codec = std::make_shared<FormCodec>(source, bytes.size() % unit != 0),
                   .byteOrderMark = mark,
                   .hasUndecodedBytes = source.hasUndecodedBytes,
                   .lacksLastLineEnd =
                       !bytes.empty() && !bytes.ends_with(lineFeed) && !bytes.ends_with(carriageReturn)});
    std::size_t start = 0;
    for (std::size_t end = unit; end <= bytes.size(); end += unit) {
        const std::string_view last = bytes.substr(end - unit, unit);
        if (last == lineFeed || (last == carriageReturn && bytes.substr(end, unit) != lineFeed)) {
            file.appendBytes(bytes.substr(start, end - start));
            start = end;
        }
    }
    if (start < bytes.size())
        file.appendBytes(bytes.substr(start));
    return file;
}

} // namespace

DataFile decodeDataFile(const QByteArray& bytes, const QString& path, const QString& encoding) {
    return linesOf(bytes, decodeSource(bytes, path, encoding));
}

DataFile missingDataFile(const QString& path, const QString& encoding) {
    return DataFile(
        {.codec = std::make_shared<FormCodec>(decodeSource({}, path, encoding)), .exists = false});
}

} // namespace gpss
