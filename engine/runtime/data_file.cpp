#include "engine/runtime/data_file.h"

#include <algorithm>
#include <utility>

namespace gpss {

std::string_view DataFile::Page::line(std::size_t index) const {
    const std::size_t end = index + 1 < starts.size() ? starts[index + 1] : bytes.size();
    return std::string_view(bytes).substr(starts[index], end - starts[index]);
}

bool DataFile::Page::isFull() const {
    constexpr std::size_t kPageMemory = 16 * 1024;
    return bytes.size() + starts.size() * kLineOverhead >= kPageMemory;
}

DataFile::DataFile() : DataFile(Origin()) {}

DataFile::Location DataFile::locate(std::size_t index) const {
    const auto entry = std::min(std::ranges::upper_bound(pages_, index, {}, &Entry::end), pages_.end() - 1);
    return {static_cast<std::size_t>(entry - pages_.begin()),
            index + entry->page->starts.size() - entry->end};
}

std::string DataFile::line(std::size_t index) const {
    const Location at = locate(index);
    std::string text = origin_.codec->decode(pages_[at.page].page->line(at.line));
    text.erase(text.find_last_not_of("\r\n") + 1);
    return text;
}

void DataFile::insert(std::size_t index, const std::string& text) {
    const std::string encoded = origin_.codec->encode(text);
    if (index == size() && std::exchange(origin_.lacksLastLineEnd, false)) {
        const Page& last = *pages_.back().page;
        replaceBytes(index - 1, std::string(last.line(last.starts.size() - 1)) + origin_.codec->encode(""));
    }
    insertBytes(index, encoded);
}

void DataFile::replace(std::size_t index, const std::string& text) {
    replaceBytes(index, origin_.codec->encode(text));
    origin_.lacksLastLineEnd = origin_.lacksLastLineEnd && index + 1 < size();
}

DataFile::Page& DataFile::pageToChange(std::size_t page) {
    std::shared_ptr<Page>& held = pages_[page].page;
    if (held.use_count() > 1)
        held = std::make_shared<Page>(*held);
    return *held;
}

void DataFile::insertBytes(std::size_t index, std::string_view bytes) {
    const bool isAtEnd = index == size();
    if (isAtEnd && (pages_.empty() || pages_.back().page->isFull())) {
        if (!pages_.empty() && pages_.back().page.use_count() == 1)
            pages_.back().page->bytes.shrink_to_fit();
        pages_.push_back({std::make_shared<Page>(), index});
    }
    const Location at =
        isAtEnd ? Location{pages_.size() - 1, pages_.back().page->starts.size()} : locate(index);
    Page& page = pageToChange(at.page);
    const auto start = isAtEnd ? static_cast<std::uint32_t>(page.bytes.size()) : page.starts[at.line];
    page.starts.insert(page.starts.begin() + static_cast<std::ptrdiff_t>(at.line), start);
    for (std::size_t later = at.page; later < pages_.size(); ++later)
        ++pages_[later].end;
    if (isAtEnd) {
        page.bytes += bytes;
        lineBytes_ += bytes.size();
    } else {
        replaceBytes(index, bytes);
    }
}

void DataFile::replaceBytes(std::size_t index, std::string_view bytes) {
    const Location at = locate(index);
    Page& page = pageToChange(at.page);
    const std::size_t oldSize = page.line(at.line).size();
    page.bytes.replace(page.starts[at.line], oldSize, bytes);
    for (std::size_t later = at.line + 1; later < page.starts.size(); ++later)
        page.starts[later] = static_cast<std::uint32_t>(page.starts[later] + bytes.size() - oldSize);
    lineBytes_ = lineBytes_ + bytes.size() - oldSize;
    if (page.isFull() && page.starts.size() > 1)
        splitPage(at.page);
}

void DataFile::splitPage(std::size_t page) {
    Page& first = pageToChange(page);
    const std::size_t kept = first.starts.size() / 2;
    const std::uint32_t cut = first.starts[kept];
    auto second = std::make_shared<Page>();
    second->bytes = first.bytes.substr(cut);
    for (std::size_t moved = kept; moved < first.starts.size(); ++moved)
        second->starts.push_back(first.starts[moved] - cut);
    first.bytes.resize(cut);
    first.bytes.shrink_to_fit();
    first.starts.resize(kept);
    const std::size_t end = pages_[page].end;
    pages_[page].end -= second->starts.size();
    pages_.insert(pages_.begin() + static_cast<std::ptrdiff_t>(page + 1), {std::move(second), end});
}

std::string DataFile::bytesFromPage(std::size_t first) const {
    std::string joined;
    for (std::size_t page = first; page < pages_.size(); ++page)
        joined += pages_[page].page->bytes;
    return joined;
}

std::optional<std::string> DataFile::bytesAddedTo(const DataFile& earlier) const {
    if (origin_.byteOrderMark != earlier.origin_.byteOrderMark || lineBytes_ < earlier.lineBytes_)
        return std::nullopt;
    const auto differing = std::ranges::mismatch(pages_, earlier.pages_, {}, &Entry::page, &Entry::page).in1;
    const auto shared = static_cast<std::size_t>(differing - pages_.begin());
    const std::string old = earlier.bytesFromPage(shared);
    std::string added = bytesFromPage(shared);
    if (!added.starts_with(old))
        return std::nullopt;
    added.erase(0, old.size());
    return added;
}

bool DataFile::operator==(const DataFile& other) const {
    return origin_.exists == other.origin_.exists && lineBytes_ == other.lineBytes_ &&
           bytesAddedTo(other).has_value();
}

} // namespace gpss
