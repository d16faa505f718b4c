// The string procedures of PLUS. Positions count characters, not the bytes of their UTF-8.

#include "engine/runtime/expressions/evaluate.h"
#include "engine/runtime/expressions/library.h"
#include "engine/runtime/files/data_numbers.h"
#include "engine/runtime/state/strings.h"

namespace gpss::runtime {
namespace {

bool beginsCharacter(unsigned char byte) {
    return (byte & 0xC0U) != 0x80U;
}

std::int64_t lengthOf(std::string_view text) {
    return std::ranges::count_if(text, beginsCharacter);
}

/// The characters from `first` up to `end`, counting from 0, as far as there are any.
std::string slice(const std::string& text, std::int64_t first, std::int64_t end = INT64_MAX) {
    std::string part;
    std::int64_t position = -1;
    for (const char byte : text) {
        position += beginsCharacter(byte) ? 1 : 0;
        if (position >= first && position < end)
            part += byte;
    }
    return part;
}

/// Writes `insert` over `text` from position `first`, which counts from 0 and may be negative.
std::string overwrite(const std::string& text, const std::string& insert, std::int64_t first) {
    const std::int64_t end = first + lengthOf(insert);
    if (end <= 0)
        return text;
    checkStringSize(static_cast<double>(end));
    const auto padding = static_cast<std::size_t>(std::max<std::int64_t>(first - lengthOf(text), 0));
    return slice(text, 0, first) + std::string(padding, ' ') + slice(insert, -first) + slice(text, end);
}

std::string repeated(const std::string& text, std::int64_t times) {
    checkStringSize(static_cast<double>(text.size()) * static_cast<double>(times));
    std::string result;
    for (; times > 0 && !text.empty(); --times)
        result += text;
    return result;
}

std::string trimmed(std::string text) {
    text.erase(text.find_last_not_of(" \t") + 1);
    return text.erase(0, text.find_first_not_of(" \t"));
}

std::string withCase(std::string text, char from, char to) {
    for (char& letter : text) {
        if (letter >= from && letter < from + 26)
            letter = static_cast<char>(letter - from + to);
    }
    return text;
}

const char* typeName(Value value) {
    if (!value.isSpecified())
        return "UNSPECIFIED";
    if (value.isString())
        return "STRING";
    return value.isInteger() && value.number >= INT32_MIN && value.number <= INT32_MAX ? "INTEGER" : "REAL";
}

} // namespace

Value callStringProcedure(State& s, Library procedure, std::span<const Value> arguments) {
    const auto text = [&](std::size_t index) { return textOf(s, arguments[index]); };
    const auto whole = [&](std::size_t index) { return wholeOf(arguments[index].number); };
    for (const Value argument : arguments)
        spend(s, cost::kAllocation + (argument.isString()
                                          ? s.strings.texts[argument.type - Value::kFirstString].size() / 2
                                          : 0));
    if (procedure == Library::Word)
        spend(s, cost::kLine / 4); // It may have to split a whole row.
    std::string result;
    switch (procedure) {
    case Library::Length: return Value::integer(lengthOf(text(0)));
    case Library::Value: return Value::real(arguments[0].number);
    case Library::StringCompare: return Value::integer(std::clamp(text(0).compare(text(1)), -1, 1));
    case Library::Find: {
        const std::string searched = text(1);
        const std::size_t found = searched.find(text(0));
        return Value::integer(found == std::string::npos ? 0 : lengthOf(searched.substr(0, found)) + 1);
    }
    case Library::Copies: result = repeated(text(0), whole(1)); break;
    case Library::Left: result = slice(text(0), 0, whole(1)); break;
    case Library::Right: result = slice(text(0), lengthOf(text(0)) - whole(1)); break;
    case Library::Substring: {
        const std::int64_t first = std::max<std::int64_t>(whole(1), 1) - 1;
        result = slice(text(0), first, first + whole(2));
        break;
    }
    case Library::Word:
        result = plainWordOf(text(0), whole(1));
        if (const std::optional<Value> field = wordOfRow(s, text(0), result, whole(1)))
            return *field;
        break;
    case Library::Align: result = overwrite(text(1), text(0), whole(2) - lengthOf(text(0))); break;
    case Library::Place: result = overwrite(text(1), text(0), whole(2) - 1); break;
    case Library::Trim: result = trimmed(text(0)); break;
    case Library::Lowercase: result = withCase(text(0), 'A', 'a'); break;
    case Library::Uppercase: result = withCase(text(0), 'a', 'A'); break;
    case Library::DataType: result = typeName(arguments[0]); break;
    default:
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            result += text(index);
            checkStringSize(static_cast<double>(result.size()));
        }
    }
    return makeString(s, std::move(result));
}

} // namespace gpss::runtime
