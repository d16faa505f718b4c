#include "engine/runtime/data_file.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace gpss {

std::shared_ptr<const LineCodec> LineCodec::plain() {
    // The pointer owns nothing, so the threads of an experiment do not contend for its count.
    static const LineCodec kPlain;
    return {std::shared_ptr<const LineCodec>(), &kPlain};
}

/// Either a page, which holds lines, or a branch, which holds other nodes.
struct DataFile::Node {
    static constexpr std::size_t kMostPageMemory = 2048;
    static constexpr std::size_t kMostChildren = 16;

    std::size_t lineCount = 0; ///< in it or under it
    std::vector<std::shared_ptr<Node>> children;
    std::string bytes;
    std::vector<std::uint32_t> starts; ///< of the page's lines, in `bytes`

    [[nodiscard]] bool isPage() const { return children.empty(); }

    [[nodiscard]] std::size_t startOf(std::size_t line) const {
        return line < starts.size() ? starts[line] : bytes.size();
    }

    /// Finds the child that holds `line`, and makes `line` count from that child's beginning.
    [[nodiscard]] std::size_t childWith(std::size_t& line) const {
        if (const std::size_t before = lineCount - children.back()->lineCount; line >= before) {
            line -= before;
            return children.size() - 1;
        }
        std::size_t child = 0;
        for (; line >= children[child]->lineCount; ++child)
            line -= children[child]->lineCount;
        return child;
    }

    [[nodiscard]] bool isTooLarge() const {
        return children.size() > kMostChildren ||
               (starts.size() > 1 && bytes.size() + starts.size() * kLineOverhead > kMostPageMemory);
    }

    /// Moves the later half into a new node. A node that grows at its end gives up only its last member, so
    /// that a file which is written in order has full pages.
    std::shared_ptr<Node> split(bool growsAtEnd) {
        const std::size_t members = isPage() ? starts.size() : children.size();
        const std::size_t kept = growsAtEnd ? members - 1 : members / 2;
        auto later = std::make_shared<Node>();
        if (isPage()) {
            const std::uint32_t cut = starts[kept];
            later->bytes = bytes.substr(cut);
            for (std::size_t moved = kept; moved < members; ++moved)
                later->starts.push_back(starts[moved] - cut);
            later->lineCount = members - kept;
            bytes.resize(cut);
            bytes.shrink_to_fit();
            starts.resize(kept);
        } else {
            for (std::size_t moved = kept; moved < members; ++moved)
                later->adopt(std::move(children[moved]));
            children.resize(kept);
        }
        lineCount -= later->lineCount;
        return later;
    }

    void adopt(std::shared_ptr<Node> child) {
        lineCount += child->lineCount;
        children.push_back(std::move(child));
    }
};

/// Goes through the bytes of a file from its beginning, and can pass over a whole node.
class DataFile::Walk {
public:
    explicit Walk(const DataFile& file) {
        if (file.root_)
            ahead_.push_back(file.root_.get());
    }

    std::string_view unread; ///< of the page that it is in

    [[nodiscard]] bool isAtEnd() const { return unread.empty() && ahead_.empty(); }
    [[nodiscard]] const Node* next() const { return ahead_.back(); }
    void skipNext() { ahead_.pop_back(); }

    void enterNext() {
        const Node* node = next();
        skipNext();
        unread = node->bytes;
        for (std::size_t child = node->children.size(); child > 0; --child)
            ahead_.push_back(node->children[child - 1].get());
    }

    void appendRestTo(std::string& joined) {
        joined += unread;
        while (!ahead_.empty()) {
            enterNext();
            joined += unread;
        }
    }

private:
    std::vector<const Node*> ahead_; ///< the nearest is the last
};

DataFile::DataFile() : DataFile(Origin()) {}

std::string_view DataFile::bytesOfLine(std::size_t index) const {
    const Node* node = root_.get();
    while (!node->isPage())
        node = node->children[node->childWith(index)].get();
    const std::size_t start = node->startOf(index);
    return std::string_view(node->bytes).substr(start, node->startOf(index + 1) - start);
}

std::string DataFile::line(std::size_t index) const {
    std::string text = origin_.codec->decode(bytesOfLine(index));
    while (text.ends_with('\n') || text.ends_with('\r'))
        text.pop_back();
    return text;
}

void DataFile::insert(std::size_t index, const std::string& text) {
    const std::string encoded = origin_.codec->encode(text);
    if (index == size() && std::exchange(origin_.lacksLastLineEnd, false))
        change({index - 1, std::string(bytesOfLine(index - 1)) + origin_.codec->encode(""), false});
    change({index, encoded, true});
}

void DataFile::replace(std::size_t index, const std::string& text) {
    change({index, origin_.codec->encode(text), false});
    origin_.lacksLastLineEnd = origin_.lacksLastLineEnd && index + 1 < size();
}

void DataFile::change(const Change& wanted) {
    if (!root_)
        root_ = std::make_shared<Node>();
    if (std::shared_ptr<Node> later = changeUnder(root_, wanted)) {
        auto top = std::make_shared<Node>();
        top->adopt(root_);
        top->adopt(std::move(later));
        root_ = std::move(top);
    }
    size_ = root_->lineCount;
}

/// Returns the node's later part, if it had to be split.
std::shared_ptr<DataFile::Node> DataFile::changeUnder(std::shared_ptr<Node>& held, Change wanted) {
    if (held.use_count() > 1)
        held = std::make_shared<Node>(*held);
    Node& node = *held;
    const bool growsAtEnd = wanted.index == node.lineCount;
    if (node.isPage()) {
        const std::size_t start = node.startOf(wanted.index);
        const std::size_t oldSize = wanted.inserts ? 0 : node.startOf(wanted.index + 1) - start;
        node.bytes.replace(start, oldSize, wanted.bytes);
        if (wanted.inserts) {
            node.starts.insert(node.starts.begin() + static_cast<std::ptrdiff_t>(wanted.index),
                               static_cast<std::uint32_t>(start));
        }
        for (std::size_t line = wanted.index + 1; line < node.starts.size(); ++line)
            node.starts[line] = static_cast<std::uint32_t>(node.starts[line] + wanted.bytes.size() - oldSize);
        lineBytes_ = lineBytes_ + wanted.bytes.size() - oldSize;
    } else {
        const std::size_t child = node.childWith(wanted.index);
        if (std::shared_ptr<Node> later = changeUnder(node.children[child], wanted))
            node.children.insert(node.children.begin() + static_cast<std::ptrdiff_t>(child + 1),
                                 std::move(later));
    }
    node.lineCount += wanted.inserts ? 1 : 0;
    return node.isTooLarge() ? node.split(growsAtEnd) : nullptr;
}

std::string DataFile::bytes() const {
    std::string joined = origin_.byteOrderMark;
    joined.reserve(byteCount());
    Walk(*this).appendRestTo(joined);
    return joined;
}

std::optional<std::string> DataFile::bytesAddedTo(const DataFile& earlier, std::size_t mostCompared) const {
    if (origin_.byteOrderMark != earlier.origin_.byteOrderMark || lineBytes_ < earlier.lineBytes_)
        return std::nullopt;
    // This file is no shorter, so its walk cannot end before the other does.
    Walk now(*this);
    for (Walk old(earlier); !old.isAtEnd();) {
        if (const std::size_t length = std::min(now.unread.size(), old.unread.size()); length > 0) {
            if (length > mostCompared || now.unread.substr(0, length) != old.unread.substr(0, length))
                return std::nullopt;
            mostCompared -= length;
            now.unread.remove_prefix(length);
            old.unread.remove_prefix(length);
        } else if (!now.unread.empty() || !old.unread.empty()) {
            (now.unread.empty() ? now : old).enterNext();
        } else if (now.next() == old.next()) {
            now.skipNext();
            old.skipNext();
        } else {
            (now.next()->lineCount >= old.next()->lineCount ? now : old).enterNext();
        }
    }
    std::string added;
    now.appendRestTo(added);
    return added;
}

bool DataFile::operator==(const DataFile& other) const {
    return origin_.exists == other.origin_.exists && lineBytes_ == other.lineBytes_ &&
           origin_.byteOrderMark == other.origin_.byteOrderMark &&
           (root_ == other.root_ || bytesAddedTo(other).has_value());
}

} // namespace gpss
