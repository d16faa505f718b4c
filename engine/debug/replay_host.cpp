#include "engine/debug/replay_host.h"

namespace gpss {
namespace {

/// A file's name, and its entry in a map.
constexpr std::size_t kFileEntryBytes = 256;

} // namespace

std::size_t Effects::bytes() const {
    std::size_t sum = 0;
    for (const auto& [path, file] : files)
        sum += file.memory() + kFileEntryBytes;
    return sum;
}

bool ReplayHost::isNewEffect() {
    if (++effects_->count <= effectsDone_)
        return false;
    effectsDone_ = effects_->count;
    return true;
}

void ReplayHost::takeBackTo(const Effects& present) {
    const std::uint64_t first = present.count;
    effectsDone_ = first;
    failedReads_.forgetFrom(first);
    failedWrites_.forgetFrom(first);
    for (auto reading = readings_.lower_bound(first); reading != readings_.end();) {
        bytes_ -= reading->second.memory() + kFileEntryBytes;
        reading = readings_.erase(reading);
    }
    for (auto& [path, written] : written_) {
        if (written.lastEffect < first)
            continue;
        if (const auto known = present.files.find(path); known != present.files.end())
            restore(written, known->second);
        else if (written.original)
            restore(written, *written.original);
    }
    flushData();
}

void ReplayHost::setLatest(Written& written, const DataFile& file) {
    bytes_ = bytes_ + file.memory() - written.latest.memory();
    written.latest = file;
}

void ReplayHost::restore(Written& written, const DataFile& earlier) {
    // If another program has changed the file since, restoring it would destroy that work.
    const std::optional<DataFile> now = tryToRead(written.name);
    if (now != written.latest || now == earlier)
        return;
    setLatest(written, earlier);
    if (!earlier.origin().exists)
        outside_->removeData(written.name);
    else if (std::optional<Message> problem = outside_->writeData(written.name, earlier))
        outside_->warn({Severity::Error, {}, std::move(*problem)});
}

std::shared_ptr<const Script> ReplayHost::translate(const std::string& text,
                                                    const std::shared_ptr<const Symbols>& symbols,
                                                    std::vector<Diagnostic>& diagnostics) {
    Host& host = outside_ != nullptr ? *outside_ : translator_;
    return host.translate(text, symbols, diagnostics);
}

void ReplayHost::print(const std::string& line) {
    if (isNewEffect() && outside_ != nullptr)
        outside_->print(line);
}

void ReplayHost::warn(const Diagnostic& diagnostic) {
    if (isNewEffect() && outside_ != nullptr)
        outside_->warn(diagnostic);
}

const std::string& ReplayHost::pathNamed(const std::string& name) {
    const auto [entry, isNew] = paths_.try_emplace(name, name);
    bytes_ += isNew ? kFileEntryBytes : 0;
    if (isNew && outside_ != nullptr)
        entry->second = outside_->pathOf(name);
    return entry->second;
}

std::optional<DataFile> ReplayHost::tryToRead(const std::string& name) {
    try {
        DataReading reading = outside_->readData(name);
        auto* file = std::get_if<DataFile>(&reading);
        return file != nullptr ? std::optional(std::move(*file)) : std::nullopt;
    } catch (const Fault&) {
        return std::nullopt;
    }
}

void ReplayHost::readOutside(const std::string& name, std::uint64_t effect) {
    try {
        DataReading reading = outside_ != nullptr ? outside_->readData(name) : DataFile();
        if (auto* problem = std::get_if<Message>(&reading)) {
            failedReads_.note(name, effect, FailureLog::Failure{std::move(*problem)});
            return;
        }
        failedReads_.note(name, effect, std::nullopt);
        const DataFile& file = std::get<DataFile>(reading);
        const auto known = effects_->files.find(pathNamed(name));
        if (known == effects_->files.end() || known->second != file) {
            bytes_ += file.memory() + kFileEntryBytes;
            readings_[effect] = file;
        }
    } catch (const Fault& fault) {
        failedReads_.note(name, effect, FailureLog::Failure{fault.message, true});
    }
}

DataReading ReplayHost::readData(const std::string& name) {
    const std::uint64_t effect = effects_->count;
    if (isNewEffect())
        readOutside(name, effect);
    if (std::optional<Message> problem = failedReads_.problemOf(name, effect))
        return std::move(*problem);
    DataFile& known = effects_->files[pathNamed(name)];
    if (const auto reading = readings_.find(effect); reading != readings_.end())
        known = reading->second;
    return known;
}

void ReplayHost::writeOutside(const std::string& name, const DataFile& file, std::uint64_t effect) {
    const std::string& path = pathNamed(name);
    if (!written_.contains(path)) {
        const Written& first = written_[path] = {.name = name, .original = tryToRead(name)};
        // If the run has read the file, its original is counted among the readings.
        const bool isOwn = first.original && !effects_->files.contains(path);
        bytes_ += (isOwn ? first.original->memory() : 0) + first.latest.memory() + kFileEntryBytes;
    }
    try {
        if (std::optional<Message> problem = outside_->writeData(name, file)) {
            failedWrites_.note(name, effect, FailureLog::Failure{std::move(*problem)});
            return;
        }
        failedWrites_.note(name, effect, std::nullopt);
        Written& written = written_.at(path);
        setLatest(written, file);
        written.lastEffect = effect;
    } catch (const Fault& fault) {
        failedWrites_.note(name, effect, FailureLog::Failure{fault.message, true});
    }
}

std::optional<Message> ReplayHost::writeData(const std::string& name, const DataFile& file) {
    const std::uint64_t effect = effects_->count;
    if (isNewEffect() && outside_ != nullptr)
        writeOutside(name, file, effect);
    std::optional<Message> problem = failedWrites_.problemOf(name, effect);
    if (!problem)
        effects_->files[pathNamed(name)] = file;
    return problem;
}

void ReplayHost::pollData() {
    if (outside_ != nullptr)
        outside_->pollData();
}

void ReplayHost::flushData() {
    if (outside_ != nullptr)
        outside_->flushData();
}

bool ReplayHost::wantsInterrupt() {
    wasInterrupted_ = wasInterrupted_ || (outside_ != nullptr && outside_->wantsInterrupt());
    return wasInterrupted_;
}

} // namespace gpss
