#include "engine/runtime/blocks/file_blocks.h"

#include "engine/runtime/files/data_numbers.h"
#include "engine/runtime/files/data_streams.h"
#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/strings.h"
#include "engine/runtime/state/work.h"
#include "engine/source/limits.h"

#include <fmt/format.h>

#include <cmath>

namespace gpss::runtime {
namespace {

/// PUTPIC and GETLIST begin with the file and the label for its end.
constexpr std::size_t kFirstListed = 2;

/// Replaces each field of asterisks by the next value, while there are values.
std::string fillFields(State& s, const std::string& picture, const std::vector<Expr>& values,
                       std::size_t& next) {
    std::string line;
    std::size_t position = 0;
    for (std::size_t start = picture.find('*'); start != std::string::npos && next < values.size();
         start = picture.find('*', position)) {
        line += picture.substr(position, start - position);
        const auto endOfRun = [&](std::size_t from) {
            return std::min(picture.find_first_not_of('*', from), picture.size());
        };
        const std::size_t point = endOfRun(start);
        position = picture.compare(point, 2, ".*") == 0 ? endOfRun(point + 1) : point;
        const Value value = evaluate(s, values[next++]);
        const std::size_t width = position - start;
        const std::size_t decimals = position == point ? 0 : position - point - 1;
        line += value.isString() ? fmt::format("{:<{}}", textOf(s, value), width)
                                 : fmt::format("{:{}.{}f}", value.number, width, decimals);
    }
    return line + picture.substr(position);
}

void checkListLines(std::size_t lines) {
    if (lines >= kMaxPictureLines) {
        fail(say("out-of-memory",
                 "PUTPIC has passed the limit of %1 lines.\nLook for a loop that does not end.")
                 .arg(kMaxPictureLines));
    }
}

OpenFile& listToRead(State& s, const std::string& name) {
    if (const auto open = s.files.lists.find(name); open != s.files.lists.end())
        return open->second;
    if (name.empty())
        fail(say("list-file", "GETLIST cannot read the file \"%1\".\nName a file with FILE=.").arg(name));
    DataReading reading = s.host->readData(name);
    if (auto* problem = std::get_if<Message>(&reading))
        fail(std::move(*problem));
    auto& content = std::get<DataFile>(reading);
    if (!content.origin().exists) {
        fail(say("no-such-file", "There is no file %1, so nothing is read from it.\n"
                                 "Check its name, and put it in the model's folder.")
                 .arg(name));
    }
    takeFileMemory(s, content.memory());
    return s.files.lists[name] = {.name = name, .content = std::move(content)};
}

/// The declaration of the ampervariable or array that `target` names, if it names one.
const NameInfo* declarationOf(const State& s, const Expr& target) {
    if (target.op == Op::Name)
        return &s.symbols->names[target.index];
    const auto found = s.symbols->positions.find(target.text);
    return found == s.symbols->positions.end() ? nullptr : &s.symbols->names[found->second];
}

bool takesText(const State& s, const Expr& target) {
    const NameInfo* declaration = declarationOf(s, target);
    return declaration != nullptr && declaration->holdsText;
}

/// The values of the next line that has any. Title rows above the file's first values are skipped.
std::vector<Field> nextRow(State& s, OpenFile& file, std::span<const Expr> targets) {
    while (file.position < file.content.size()) {
        std::vector<Field> fields = fieldsOfLine(s, file, takeLine(s, file), targets.size());
        if (fields.empty())
            continue;
        const auto firstNumber = static_cast<std::size_t>(
            std::ranges::find_if(targets, [&](const Expr& each) { return !takesText(s, each); }) -
            targets.begin());
        const bool isTitle = !file.hasGivenValues && firstNumber < std::min(targets.size(), fields.size()) &&
                             fields[firstNumber].type == Field::Type::Text &&
                             standsAmongNumbers(file, firstNumber, targets.size());
        if (!isTitle)
            return fields;
        warnOfFile(s, file.name,
                   say("title-row",
                       "%1, line %2: \"%3\" is not a number, so the line is skipped as a title row.\n"
                       "Delete the title from the file.")
                       .arg(file.name)
                       .arg(file.position)
                       .arg(fields[firstNumber].text));
    }
    return {};
}

void storeField(State& s, OpenFile& file, const Expr& target, const Field& field) {
    file.hasGivenValues = true;
    if (takesText(s, target)) {
        store(s, target,
              field.type == Field::Type::Number ? Value::real(field.number) : makeString(s, field.text));
        return;
    }
    if (!field.hasNumber()) {
        fail(say("not-a-number", "%1, line %2: GETLIST needs a number, but finds \"%3\".\n"
                                 "Put a number there, or read it into an ampervariable declared with CHAR.")
                 .arg(file.name)
                 .arg(file.position)
                 .arg(field.text));
    }
    warnOfSpelling(s, file, field);
    const NameInfo* declaration = declarationOf(s, target);
    if (declaration != nullptr && declaration->cell == Cell::Full &&
        field.number != std::trunc(field.number)) {
        warnOfFile(s, file.name,
                   say("lost-fraction", "%1, line %2: %3 loses its fraction, because %4 is an INTEGER.\n"
                                        "Declare it with REAL.")
                       .arg(file.name)
                       .arg(file.position)
                       .arg(field.text)
                       .arg(declaration->text));
    }
    store(s, target, Value::real(field.number));
}

void warnOfClosedStream(State& s, std::int64_t number) {
    warnOnce(s, say("stream-not-open",
                    "Data stream %1 is not open, so nothing is read from it or written to it.\n"
                    "Put an OPEN with this stream's number before this block.")
                    .arg(number));
}

} // namespace

Result useDataStream(const Attempt& a) {
    State& s = a.s;
    enter(a);
    const Verb verb = a.block.verb;
    const bool takesValue = verb != Verb::Read && verb != Verb::Close;
    const Value value = takesValue ? evaluate(s, a[0]) : Value::integer(0);
    const std::string text = textOf(s, value);
    const std::int64_t number = a[1].isEmpty() ? 1 : streamNumber(numberOf(s, a[1]));
    if (verb == Verb::Close) {
        const StreamCode code = closeStream(s, number, !a[0].isEmpty() || !a[2].isEmpty());
        if (!a[0].isEmpty())
            store(s, a[0], valueOfCode(code));
        return code == StreamCode::None ? Result::Go : jumpTo(a, a[2]);
    }
    DataStream& stream = dataStreamNumbered(s, number);
    // The exit of a READ is there for the end of the file, so it does not show that the model expects this.
    if (!stream.file && (verb == Verb::Read || (verb == Verb::Write && a[2].isEmpty())))
        warnOfClosedStream(s, number);
    bool succeeds = true;
    if (verb == Verb::Open) {
        succeeds = openStream(s, stream, text) == StreamCode::None;
    } else if (verb == Verb::Write) {
        succeeds = writeLine(s, stream, text, !a[3].is(Keyword::Off)) == StreamCode::None;
    } else if (verb == Verb::Seek) {
        seekLine(stream, value.number);
    } else {
        const std::optional<Value> line = readLine(s, stream, s.attempted);
        if (line)
            store(s, a[0], *line);
        succeeds = line.has_value();
    }
    return succeeds ? Result::Go : jumpTo(a, a[2]);
}

void putPicture(State& s, const Instruction& statement) {
    const std::string& name = statement.operands[0].text;
    std::size_t next = kFirstListed;
    for (const std::string& picture : statement.picture) {
        const std::string line = fillFields(s, picture, statement.operands, next);
        spend(s, line.size()); // The lines have a limit of their own.
        if (name.empty()) {
            checkListLines(s.files.linesPrinted);
            ++s.files.linesPrinted;
            s.host->print(line);
            continue;
        }
        OpenFile& file = s.files.lists[name];
        checkListLines(file.content.size());
        takeFileMemory(s, line.size() + DataFile::kLineOverhead);
        file.name = name;
        file.content.insert(file.content.size(), line);
        file.isUnsaved = true;
    }
}

bool getList(State& s, const Instruction& statement) {
    OpenFile& file = listToRead(s, statement.operands[0].text);
    const auto targets = std::span(statement.operands).subspan(kFirstListed);
    std::vector<Field> row;
    std::size_t used = 0;
    for (std::size_t filled = 0; filled < targets.size(); ++filled) {
        if (used == row.size()) {
            const std::size_t lastLine = file.position;
            row = nextRow(s, file, targets.subspan(filled));
            used = 0;
            if (row.empty() && statement.operands[1].isEmpty())
                fail(say("list-file", "GETLIST has come to the end of \"%1\".\nGive it a label with END=.")
                         .arg(file.name));
            // An array may well be longer than its data.
            if (row.empty() && filled > 0 && targets[filled].op != Op::Element) {
                warnOfFile(s, file.name,
                           say("short-list", "%1, line %2: the file ends in the middle of GETLIST's list.\n"
                                             "Look for a line that lacks a value.")
                               .arg(file.name)
                               .arg(lastLine));
            }
            if (row.empty())
                return false;
        }
        storeField(s, file, targets[filled], row[used++]);
    }
    if (used < row.size() && row[used].isNumber())
        warnOfUnusedNumbers(s, file, used);
    return true;
}

Result print(const Attempt& a) {
    State& s = a.s;
    enter(a);
    const Expr& what = a[2];
    PrintRequest request{.kind = what.kind, .first = wholeOr(s, a[0], 1)};
    request.last = wholeOr(s, a[1], a[0].isEmpty() ? request.last : request.first);
    if (what.is(Keyword::CurrentChain))
        request.place = Place::Current;
    else if (what.is(Keyword::FutureChain))
        request.place = Place::Future;
    else if (what.is(Keyword::Members))
        request.place = Place::User;
    s.printRequest = request;
    s.outcome = Outcome::Printed;
    return Result::Pause;
}

} // namespace gpss::runtime
