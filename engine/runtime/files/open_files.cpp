#include "engine/runtime/files/open_files.h"

#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/work.h"
#include "engine/source/limits.h"

namespace gpss::runtime {
namespace {

constexpr std::size_t kMostFileWarnings = 100;

void tellOfFile(State& s, const std::string& name, const Diagnostic& diagnostic) {
    if (s.files.warningCount < kMostFileWarnings &&
        s.files.warned[name].insert(diagnostic.message.code).second) {
        ++s.files.warningCount;
        s.host->warn(diagnostic);
    }
}

bool saveTellingAt(State& s, OpenFile& file, bool isChecked, const Span& span) {
    owe(s, cost::kTranslation);
    file.isUnsaved = false;
    file.content.markExisting();
    std::optional<Message> problem = s.host->writeData(file.name, file.content);
    if (!problem)
        return true;
    // The host saves a whole file only now and then, but after a failure it tries each time.
    constexpr std::size_t kBytesPerUnit = 32;
    owe(s, file.content.byteCount() / kBytesPerUnit);
    // Models come from other computers with their folders' names, and GPSS World runs them all the same.
    const bool isTolerated = isChecked || std::string_view(problem->code) == "no-folder";
    problem->sequel.push_back(say("cannot-write", "What the model wrote to this file is lost."));
    tellOfFile(s, file.name, {isTolerated ? Severity::Warning : Severity::Error, span, std::move(*problem)});
    return false;
}

} // namespace

void takeFileMemory(State& s, std::size_t bytes) {
    if (bytes > kMaxOpenFileBytes - s.files.memory) {
        fail(say("out-of-memory",
                 "The open files and data streams have passed the limit of %1 MB in all.\n"
                 "Look for a loop that writes without end, or for streams that are never closed.")
                 .arg(kMaxOpenFileBytes >> 20U));
    }
    s.files.memory += bytes;
}

void warnOfFile(State& s, const std::string& name, Message message) {
    tellOfFile(s, name, {Severity::Warning, s.spanUnderWay(), std::move(message)});
}

bool hasWarnedOfFile(const State& s, const std::string& name, std::string_view code) {
    const auto codes = s.files.warned.find(name);
    return codes != s.files.warned.end() && codes->second.contains(code);
}

std::string takeLine(State& s, OpenFile& file) {
    std::string line = file.content.line(file.position++);
    spend(s, cost::kLine / 5 + line.size());
    if (file.content.origin().hasUndecodedBytes && line.find("\xEF\xBF\xBD") != std::string::npos) {
        warnOfFile(s, file.name,
                   say("encoding",
                       "%1, line %2: some letters could not be read in this encoding.\n"
                       "Save the file as UTF-8, or name its encoding, as in --encoding windows-1251.")
                       .arg(file.name)
                       .arg(file.position));
    }
    return line;
}

bool saveOpenFile(State& s, OpenFile& file, bool isChecked) {
    return saveTellingAt(s, file, isChecked, s.spanUnderWay());
}

void saveOpenFiles(State& s) {
    for (auto& [number, stream] : s.files.streams) {
        if (stream.file && stream.file->isUnsaved && !saveTellingAt(s, *stream.file, false, {}))
            stream.note(StreamCode::Unwritable);
    }
    // GPSS/H has no error codes, so its run stops, unless that would hide the cause of an earlier stop.
    std::optional<Message> stop;
    for (auto& [name, file] : s.files.lists) {
        if (!std::exchange(file.isUnsaved, false))
            continue;
        std::optional<Message> problem = s.host->writeData(name, file.content);
        if (problem && (stop || s.error))
            tellOfFile(s, name, {Severity::Error, {}, std::move(*problem)});
        else if (problem)
            stop = std::move(problem);
    }
    if (stop)
        fail(std::move(*stop));
}

} // namespace gpss::runtime
