#include "engine/driver/data_store.h"

#include "engine/source/file_output.h"
#include "engine/source/limits.h"
#include "engine/source/source_file.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace gpss {
namespace {

constexpr std::size_t kMostRememberedMemory = std::size_t{64} << 20U;

class FormCodec : public LineCodec {
public:
    explicit FormCodec(const SourceFile& source)
        : path_(source.path), form_(source.form), isContainer_(source.fromContainer),
          isUtf8_(form_.encoding == "UTF-8"), isValid_(!source.hasUndecodedBytes) {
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

    DataFile file({.codec = std::make_shared<FormCodec>(source),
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

DataFile missingFile(const QString& path, const QString& encoding) {
    return DataFile(
        {.codec = std::make_shared<FormCodec>(decodeSource({}, path, encoding)), .exists = false});
}

} // namespace

DataStore::Stamp DataStore::stampOf(const QString& path) {
    const std::filesystem::path native = QFileInfo(path).filesystemFilePath();
    std::error_code ignored;
    return {std::filesystem::file_size(native, ignored), std::filesystem::last_write_time(native, ignored)};
}

const DataFile* DataStore::findUnchanged(const QString& path) const {
    const auto found = known_.find(path);
    return found != known_.end() && found->second.stamp == stampOf(path) ? &found->second.file : nullptr;
}

void DataStore::remember(const QString& path, const DataFile& file, Stamp stamp) {
    if (const auto old = known_.extract(path))
        knownMemory_ -= old.mapped().file.memory();
    if (knownMemory_ > kMostRememberedMemory) {
        known_.clear();
        knownMemory_ = 0;
    }
    known_.emplace(path, Known{file, stamp});
    knownMemory_ += file.memory();
}

DataReading DataStore::read(const QString& path) {
    const auto written = inMemory_.find(path.toLower());
    const DataFile* known = written != inMemory_.end() ? &written->second : findUnchanged(path);
    const QFileInfo info(path);
    if ((known != nullptr ? static_cast<qint64>(known->byteCount()) : info.size()) > kMaxFileBytes)
        throw Fault{fileTooLarge(path)};
    if (known != nullptr)
        return *known;
    try {
        if (!info.exists())
            return missingFile(path, encoding_);
        // Reading a pipe would wait for ever.
        if (!info.isFile() && !info.isDir())
            return say("not-a-file", "%1 is not an ordinary file.").arg(path);
        const Stamp stamp = stampOf(path);
        const QByteArray bytes = readBytes(path);
        DataFile file = linesOf(bytes, decodeSource(bytes, path, encoding_));
        remember(path, file, stamp);
        return file;
    } catch (const SourceError& error) {
        return error.message;
    }
}

std::optional<Message> DataStore::write(const QString& path, const DataFile& file) {
    if (isInMemory_) {
        remove(path);
        if (writtenMemory_ + file.memory() > kMaxOpenFileBytes) {
            throw Fault{say("out-of-memory",
                            "The files that this run keeps in memory have passed the limit of %1 MB.")
                            .arg(kMaxOpenFileBytes >> 20U)};
        }
        inMemory_.emplace(path.toLower(), file);
        writtenMemory_ += file.memory();
        return std::nullopt;
    }
    const DataFile* old = findUnchanged(path);
    const bool isWhole = old != nullptr && old->byteCount() == stampOf(path).first;
    const std::optional<std::string> added = isWhole ? file.bytesAddedTo(*old) : std::nullopt;
    const std::string bytes = added ? *added : file.bytes();
    const QByteArray view = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    std::optional<Message> problem = added ? appendToFile(path, view) : saveFile(path, view);
    if (!problem)
        remember(path, file, stampOf(path));
    return problem;
}

void DataStore::remove(const QString& path) {
    if (!isInMemory_)
        QFile::remove(path);
    else if (const auto old = inMemory_.extract(path.toLower()))
        writtenMemory_ -= old.mapped().memory();
}

} // namespace gpss
