#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gpss {

/// Turns the lines of one file from bytes into UTF-8 and back. This one serves UTF-8 with CR LF.
class LineCodec {
public:
    LineCodec() = default;
    LineCodec(const LineCodec&) = delete;
    LineCodec& operator=(const LineCodec&) = delete;
    virtual ~LineCodec() = default;

    [[nodiscard]] virtual std::string decode(std::string_view bytes) const { return std::string(bytes); }
    /// Adds the line end. Throws Fault if the file cannot hold the text.
    [[nodiscard]] virtual std::string encode(const std::string& line) const { return line + "\r\n"; }
};

/// The content of a file that a model reads or writes. Each line is kept as the bytes that the file had, so
/// a line that the model leaves alone is saved unchanged. Copies share their pages of lines until one of them
/// changes a page, which makes it cheap to reopen a file, and to take a checkpoint.
class DataFile {
public:
    /// What the host knows of the file besides its lines.
    struct Origin {
        std::shared_ptr<const LineCodec> codec = std::make_shared<LineCodec>();
        std::string byteOrderMark = {};
        bool exists = true;
        bool hasUndecodedBytes = false;
        bool lacksLastLineEnd = false;
    };

    DataFile();
    explicit DataFile(Origin origin) : origin_(std::move(origin)) {}

    /// Adds a line as the file has it, with its line end.
    void appendBytes(std::string_view bytes) { insertBytes(size(), bytes); }

    /// Lines count from 0. Their text is UTF-8, with no line end.
    [[nodiscard]] std::string line(std::size_t index) const;
    void insert(std::size_t index, const std::string& text);
    void replace(std::size_t index, const std::string& text);

    [[nodiscard]] const Origin& origin() const { return origin_; }
    void markExisting() { origin_.exists = true; }
    [[nodiscard]] std::size_t size() const { return pages_.empty() ? 0 : pages_.back().end; }
    [[nodiscard]] std::size_t byteCount() const { return origin_.byteOrderMark.size() + lineBytes_; }
    [[nodiscard]] std::string bytes() const { return origin_.byteOrderMark + bytesFromPage(0); }
    /// The bytes that turn `earlier` into this file when they are appended, if any do.
    [[nodiscard]] std::optional<std::string> bytesAddedTo(const DataFile& earlier) const;

    /// About how much memory it takes, and how much of that a copy does not share.
    [[nodiscard]] std::size_t memory() const { return lineBytes_ + size() * kLineOverhead + memoryOfCopy(); }
    [[nodiscard]] std::size_t memoryOfCopy() const {
        return sizeof(DataFile) + pages_.size() * sizeof(Entry);
    }
    static constexpr std::size_t kLineOverhead = 8;

    bool operator==(const DataFile& other) const;

private:
    struct Page {
        std::string bytes;
        std::vector<std::uint32_t> starts; ///< of its lines, in `bytes`

        [[nodiscard]] std::string_view line(std::size_t index) const;
        [[nodiscard]] bool isFull() const;
    };
    struct Entry {
        std::shared_ptr<Page> page;
        std::size_t end = 0; ///< the number of lines in this page and in those before it
    };
    struct Location {
        std::size_t page = 0;
        std::size_t line = 0;
    };

    [[nodiscard]] Location locate(std::size_t index) const;
    [[nodiscard]] std::string bytesFromPage(std::size_t first) const;
    Page& pageToChange(std::size_t page);
    void insertBytes(std::size_t index, std::string_view bytes);
    void replaceBytes(std::size_t index, std::string_view bytes);
    void splitPage(std::size_t page);

    Origin origin_;
    std::vector<Entry> pages_;
    std::size_t lineBytes_ = 0;
};

} // namespace gpss
