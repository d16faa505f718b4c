#include "engine/runtime/files/data_streams.h"

#include "engine/runtime/files/data_numbers.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/strings.h"
#include "engine/runtime/state/work.h"

namespace gpss::runtime {
namespace {

constexpr std::size_t kLongestName = 200;
/// A stream's entry in the map, its name, and the page that its first WRITE makes.
constexpr std::size_t kStreamOverhead = 1024;

StreamCode noted(DataStream& stream, StreamCode code) {
    stream.note(code);
    return code;
}

std::string printablePart(std::string line) {
    line.erase(std::ranges::find_if(line, [](unsigned char byte) { return byte < ' ' && byte != '\t'; }),
               line.end());
    return line;
}

void setOwnMemory(State& s, DataStream& stream, std::size_t bytes) {
    s.files.memory -= std::exchange(stream.ownMemory, 0);
    takeFileMemory(s, bytes);
    stream.ownMemory = bytes;
}

} // namespace

std::int64_t streamNumber(double number) {
    if (number < 1)
        fail(say("bad-stream", "Data stream number %1 cannot exist: numbers start at 1.").arg(number));
    return wholeOf(number);
}

DataStream& dataStreamNumbered(State& s, std::int64_t number) {
    if (!s.files.streams.contains(number))
        takeFileMemory(s, kStreamOverhead);
    return s.files.streams[number];
}

Value valueOfCode(StreamCode code) {
    return Value::integer(static_cast<int>(code));
}

StreamCode openStream(State& s, DataStream& stream, const std::string& name) {
    if (stream.file)
        return StreamCode::None;
    if (name.size() > kLongestName) {
        warnOfFile(s, "",
                   say("long-file-name", "OPEN has opened nothing: a file's name may have at most %1 bytes.")
                       .arg(kLongestName));
        return noted(stream, StreamCode::NameTooLong);
    }
    OpenFile file;
    if (name.find_first_not_of(' ') != std::string::npos) {
        spend(s, cost::kTranslation);
        DataReading reading = s.host->readData(name);
        if (auto* problem = std::get_if<Message>(&reading)) {
            warnOfFile(s, name, std::move(*problem));
            return noted(stream, StreamCode::Unreadable);
        }
        file = {.name = name, .content = std::get<DataFile>(std::move(reading))};
    }
    const std::pair shared(file.name, file.content.memory());
    if (!s.files.sharers.contains(shared))
        takeFileMemory(s, shared.second);
    ++s.files.sharers[shared];
    stream.memoryAtOpen = shared.second;
    stream.file = std::move(file);
    return StreamCode::None;
}

StreamCode closeStream(State& s, std::int64_t number, bool isChecked) {
    auto node = s.files.streams.extract(number);
    if (!node)
        return StreamCode::CloseNotOpen;
    DataStream& stream = node.mapped();
    s.files.memory -= kStreamOverhead + stream.ownMemory;
    if (!stream.file) {
        stream.note(StreamCode::CloseNotOpen);
        return stream.code;
    }
    OpenFile& file = *stream.file;
    if (const auto shared = s.files.sharers.find({file.name, stream.memoryAtOpen}); --shared->second == 0) {
        s.files.sharers.erase(shared);
        s.files.memory -= stream.memoryAtOpen;
    }
    // OPEN and CLOSE alone create a file. A failed READ must not, or the next run would find it and be
    // silent.
    const bool isCreated = !file.content.origin().exists && !stream.wasUsed;
    if ((file.isUnsaved || isCreated) && !saveOpenFile(s, file, isChecked))
        stream.note(StreamCode::Unwritable);
    return stream.code;
}

std::optional<Value> readLine(State& s, DataStream& stream, int block) {
    if (!stream.file) {
        stream.note(StreamCode::ReadNotOpen);
        return std::nullopt;
    }
    OpenFile& file = *stream.file;
    stream.wasUsed = true;
    if (file.position < file.content.size())
        return valueOfLine(s, file, printablePart(takeLine(s, file)), block);
    if (!file.content.origin().exists && file.content.size() == 0) {
        warnOfFile(s, file.name,
                   say("no-such-file", "There is no file %1, so nothing is read from it.\n"
                                       "Check its name, and put it in the model's folder.")
                       .arg(file.name));
    }
    return std::nullopt;
}

StreamCode writeLine(State& s, DataStream& stream, std::string text, bool inserts) {
    if (!stream.file)
        return noted(stream, StreamCode::WriteNotOpen);
    OpenFile& file = *stream.file;
    DataFile& content = file.content;
    if (inserts)
        file.position = std::min(file.position, content.size());
    spend(s, cost::kLine / 4 + text.size());
    // The gap that a far SEEK leaves is counted before it is filled.
    constexpr std::size_t kWidestGap = std::size_t{1} << 28U;
    const std::size_t gap = std::min(file.position - std::min(file.position, content.size()), kWidestGap);
    setOwnMemory(s, stream, content.memory() + text.size() + (gap + 1) * (DataFile::kLineOverhead + 2));
    owe(s, gap * cost::kAllocation);
    while (content.size() < file.position)
        content.insert(content.size(), "");

    const std::string line = printablePart(std::move(text));
    if (inserts || file.position == content.size())
        content.insert(file.position, line);
    else
        content.replace(file.position, line);
    ++file.position;
    stream.wasUsed = true;
    file.isUnsaved = !file.name.empty();
    return StreamCode::None;
}

std::size_t seekLine(DataStream& stream, double line) {
    const auto position = static_cast<std::size_t>(std::max<std::int64_t>(wholeOf(line), 1) - 1);
    if (stream.file)
        return std::exchange(stream.file->position, position) + 1;
    stream.note(StreamCode::SeekNotOpen);
    return 0;
}

Value callStreamProcedure(State& s, Library procedure, std::span<const Value> arguments) {
    refuseWhilePeeking(s);
    const std::int64_t number = streamNumber(arguments[0].number);
    if (procedure == Library::Close)
        return valueOfCode(closeStream(s, number, false));
    DataStream& stream = dataStreamNumbered(s, number);
    switch (procedure) {
    case Library::Open: return valueOfCode(openStream(s, stream, textOf(s, arguments[1])));
    case Library::Write: return valueOfCode(writeLine(s, stream, textOf(s, arguments[1]), true));
    case Library::Seek: return Value::integer(seekLine(stream, arguments[1].number));
    default: {
        const std::optional<Value> line = readLine(s, stream, 0);
        return line ? *line : makeString(s, "");
    }
    }
}

} // namespace gpss::runtime
