#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace gpss {

/// Turns the lines of one file from bytes into UTF-8 and back. This one serves UTF-8 with CR LF.
class LineCodec {
public:
    LineCodec() = default;
    LineCodec(const LineCodec&) = delete;
    LineCodec& operator=(const LineCodec&) = delete;
    virtual ~LineCodec() = default;

    static std::shared_ptr<const LineCodec> plain();

    [[nodiscard]] virtual std::string decode(std::string_view bytes) const { return std::string(bytes); }
    /// Adds the line end. Throws Fault if the file cannot hold the text.
    [[nodiscard]] virtual std::string encode(const std::string& line) const { return line + "\r\n"; }
};

/// The content of a file that a model reads or writes. Each line is kept as the bytes that the file had, so
/// a line that the model leaves alone is saved unchanged.
///
/// The lines lie in short pages, which are the leaves of a tree. A copy shares the whole tree, and a change
/// copies only one page and the branches above it. So neither an OPEN, a WRITE nor a checkpoint takes time in
/// proportion to the length of the file.
class DataFile {
public:
    /// What the host knows of the file besides its lines.
    struct Origin {
        std::shared_ptr<const LineCodec> codec = LineCodec::plain();
        std::string byteOrderMark = {};
        bool exists = true;
        bool hasUndecodedBytes = false;
        bool lacksLastLineEnd = false;
    };

    DataFile();
    explicit DataFile(Origin origin) : origin_(std::move(origin)) {}

    /// Adds a line as the file has it, with its line end.
    void appendBytes(std::string_view bytes) { change({size(), bytes, true}); }

    /// Lines count from 0. Their text is UTF-8, with no line end.
    [[nodiscard]] std::string line(std::size_t index) const;
    void insert(std::size_t index, const std::string& text);
    void replace(std::size_t index, const std::string& text);

    [[nodiscard]] const Origin& origin() const { return origin_; }
    void markExisting() { origin_.exists = true; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t byteCount() const { return origin_.byteOrderMark.size() + lineBytes_; }
    [[nodiscard]] std::string bytes() const;
    /// The bytes that turn `earlier` into this file when they are appended, if any do. It also returns
    /// nothing if that would take comparing more than `mostCompared` bytes that the two do not share.
    [[nodiscard]] std::optional<std::string> bytesAddedTo(const DataFile& earlier,
                                                          std::size_t mostCompared = SIZE_MAX) const;

    /// About how much memory it takes, with what it shares.
    [[nodiscard]] std::size_t memory() const { return sizeof(DataFile) + lineBytes_ + size_ * kLineOverhead; }
    static constexpr std::size_t kLineOverhead = 8;

    bool operator==(const DataFile& other) const;

private:
    struct Node;
    class Walk;
    struct Change {
        std::size_t index = 0;
        std::string_view bytes;
        bool inserts = false; ///< or else it replaces the line
    };

    [[nodiscard]] std::string_view bytesOfLine(std::size_t index) const;
    void change(const Change& wanted);
    std::shared_ptr<Node> changeUnder(std::shared_ptr<Node>& held, Change wanted);

    Origin origin_;
    std::shared_ptr<Node> root_; ///< null if there are no lines
    std::size_t size_ = 0;
    std::size_t lineBytes_ = 0;
};

} // namespace gpss
