#include "engine/driver/data_store.h"

#include "engine/driver/data_decoding.h"
#include "engine/source/file_output.h"
#include "engine/source/limits.h"
#include "engine/source/source_file.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace gpss {
namespace {

constexpr std::size_t kMostRememberedMemory = std::size_t{64} << 20U;
/// A file's path, its entry in the map and its first page.
constexpr std::size_t kRememberedOverhead = 512;
/// An appending changes only the last page. Comparing more would read all of a file whose lines are alike.
constexpr std::size_t kMostComparedBytes = std::size_t{16} << 10U;
constexpr std::chrono::milliseconds kShortestPeriod{200};
/// A run spends at least this many times as long on the model as on saving what was held back.
constexpr int kRunToSaveRatio = 10;

QByteArray borrowedBytes(const std::string& bytes) {
    return QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
}

} // namespace

DataStore::~DataStore() {
    try {
        catchUp();
    } catch (const std::bad_alloc&) {
        return; // The run is being given up for want of memory, and the disk has an earlier version.
    }
}

DataStore::Stamp DataStore::stampOf(const QString& path) {
    ++traffic_.looks;
    const std::filesystem::path native = QFileInfo(path).filesystemFilePath();
    std::error_code ignored;
    return {std::filesystem::file_size(native, ignored), std::filesystem::last_write_time(native, ignored)};
}

DataStore::Known* DataStore::findUnchanged(const QString& path) {
    const auto found = known_.find(path);
    if (found == known_.end() || found->second.stamp != stampOf(path))
        return nullptr;
    return &found->second;
}

const DataFile* DataStore::findLatest(const QString& path) {
    if (const auto held = heldBack_.find(path); held != heldBack_.end())
        return &held->second.file;
    if (!inMemory_.empty()) {
        if (const auto written = inMemory_.find(path.toLower()); written != inMemory_.end())
            return &written->second;
    }
    if (const auto found = known_.find(path); found != known_.end() && found->second.trustedIn == period_)
        return &found->second.file;
    Known* known = findUnchanged(path);
    if (known == nullptr)
        return nullptr;
    known->trustedIn = known->isWritten ? 0 : period_;
    return &known->file;
}

DataStore::Known& DataStore::remember(const QString& path, const DataFile& file, Stamp stamp) {
    Known known{.file = file, .stamp = stamp};
    if (const auto old = known_.extract(path)) {
        knownMemory_ -= old.mapped().file.memory() + kRememberedOverhead;
        known.saves = old.mapped().saves;
        known.isWritten = old.mapped().isWritten;
    }
    if (knownMemory_ > kMostRememberedMemory) {
        known_.clear();
        knownMemory_ = 0;
    }
    knownMemory_ += file.memory() + kRememberedOverhead;
    return known_.emplace(path, std::move(known)).first->second;
}

DataReading DataStore::read(const QString& path) {
    if (const DataFile* latest = findLatest(path)) {
        if (static_cast<qint64>(latest->byteCount()) > kMaxFileBytes)
            throw Fault{fileTooLarge(path)};
        return *latest;
    }
    const Stamp stamp = stampOf(path);
    const QFileInfo info(path);
    if (info.size() > kMaxFileBytes)
        throw Fault{fileTooLarge(path)};
    try {
        if (!info.exists())
            return remember(path, missingDataFile(path, encoding_), stamp).file;
        // Reading a pipe would wait for ever.
        if (!info.isFile() && !info.isDir())
            return say("not-a-file", "%1 is not an ordinary file.").arg(path);
        ++traffic_.reads;
        return remember(path, decodeDataFile(readBytes(path), path, encoding_), stamp).file;
    } catch (const SourceError& error) {
        return error.message;
    }
}

void DataStore::keepInMemory(const QString& path, const DataFile& file) {
    remove(path);
    if (writtenMemory_ + file.memory() > kMaxOpenFileBytes) {
        throw Fault{
            say("out-of-memory", "The files that this run keeps in memory have passed the limit of %1 MB.")
                .arg(kMaxOpenFileBytes >> 20U)};
    }
    inMemory_.emplace(path.toLower(), file);
    writtenMemory_ += file.memory();
}

std::optional<Message> DataStore::save(const QString& path, const DataFile& file) {
    ++traffic_.saves;
    if (std::optional<Message> problem = saveFile(path, borrowedBytes(file.bytes())))
        return problem;
    Known& known = remember(path, file, stampOf(path));
    known.isWritten = true;
    known.saves = std::min(known.saves + 1, kPromptSaves);
    return std::nullopt;
}

std::optional<Message> DataStore::write(const QString& path, const DataFile& file) {
    if (isInMemory_) {
        keepInMemory(path, file);
        return std::nullopt;
    }
    if (const auto held = heldBack_.find(path); held != heldBack_.end()) {
        if (!held->second.problem) {
            held->second.file = file;
            return std::nullopt;
        }
        std::optional<Message> problem = save(path, file);
        if (!problem)
            heldBack_.erase(held);
        return problem;
    }
    const Known* old = findUnchanged(path);
    const bool isWhole = old != nullptr && old->file.byteCount() == old->stamp.first;
    if (const auto added = isWhole ? file.bytesAddedTo(old->file, kMostComparedBytes) : std::nullopt) {
        ++traffic_.appends;
        std::optional<Message> problem = appendToFile(path, borrowedBytes(*added));
        if (!problem)
            remember(path, file, stampOf(path)).isWritten = true;
        return problem;
    }
    if (old == nullptr || old->saves < kPromptSaves)
        return save(path, file);
    heldBack_.emplace(path, HeldBack{file});
    return std::nullopt;
}

void DataStore::remove(const QString& path) {
    if (!isInMemory_) {
        heldBack_.erase(path);
        QFile::remove(path);
    } else if (const auto old = inMemory_.extract(path.toLower())) {
        writtenMemory_ -= old.mapped().memory();
    }
}

void DataStore::catchUp() {
    const auto start = std::chrono::steady_clock::now();
    for (auto held = heldBack_.begin(); held != heldBack_.end();) {
        held->second.problem = save(held->first, held->second.file);
        held = held->second.problem ? std::next(held) : heldBack_.erase(held);
    }
    ++period_;
    const auto end = std::chrono::steady_clock::now();
    nextCatchUp_ =
        end + std::max<std::chrono::steady_clock::duration>(kShortestPeriod, kRunToSaveRatio * (end - start));
}

std::vector<Message> DataStore::flush() {
    catchUp();
    std::vector<Message> problems;
    problems.reserve(heldBack_.size());
    for (auto& [path, held] : heldBack_)
        problems.push_back(std::move(*held.problem));
    heldBack_.clear();
    return problems;
}

} // namespace gpss
