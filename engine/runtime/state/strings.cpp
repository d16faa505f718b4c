#include "engine/runtime/state/strings.h"

#include "engine/runtime/state/faults.h"
#include "engine/runtime/state/work.h"
#include "engine/source/limits.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <cmath>

namespace gpss::runtime {
namespace {

constexpr std::size_t kStringOverhead = 48;

void collectStrings(State& s) {
    Strings& strings = s.strings;
    std::vector<bool> isHeld(strings.texts.size());
    std::size_t visited = 0;
    const auto hold = [&](Value value) {
        ++visited;
        if (value.isString())
            isHeld[value.type - Value::kFirstString] = true;
    };
    std::ranges::for_each(s.cells, hold);
    std::ranges::for_each(s.stack, hold);
    std::ranges::for_each(s.names, hold, &NameState::value);
    std::ranges::for_each(s.savevalues, hold, &Savevalue::value);
    for (const Matrix& matrix : s.matrices)
        std::ranges::for_each(matrix.elements, hold);
    for (const Extra& extra : s.extras)
        std::ranges::for_each(extra.parameters, hold, &Extra::Parameter::value);

    strings.unused.clear();
    strings.bytes = 0;
    for (Index index = 0; index < isHeld.size(); ++index) {
        if (isHeld[index]) {
            strings.bytes += strings.texts[index].size() + kStringOverhead;
        } else {
            std::string().swap(strings.texts[index]);
            strings.unused.push_back(index);
        }
    }
    if (strings.bytes > kMaxStringBytesInAll)
        fail(say("out-of-memory", "The strings have passed the limit of %1 MB in all.")
                 .arg(kMaxStringBytesInAll >> 20U));
    constexpr std::size_t kLeastBetweenCollections = 1U << 16U;
    strings.collectAt = strings.bytes * 3 / 2 + visited * 4 + kLeastBetweenCollections;
}

} // namespace

void checkStringSize(double bytes) {
    if (bytes > kMaxStringBytes)
        fail(say("string-too-long", "A string would be longer than the limit of %1 bytes.")
                 .arg(kMaxStringBytes));
}

Value makeString(State& s, std::string text) {
    checkStringSize(static_cast<double>(text.size()));
    spend(s, cost::kAllocation + text.size() / 2);
    Strings& strings = s.strings;
    if (strings.bytes > strings.collectAt)
        collectStrings(s);
    strings.bytes += text.size() + kStringOverhead;
    const Index index = takeUnused(strings.texts, strings.unused);
    strings.texts[index] = std::move(text);
    return {numericPrefix(strings.texts[index]), Value::kFirstString + index};
}

std::string textOf(const State& s, Value value) {
    return value.isString() ? s.strings.texts[value.type - Value::kFirstString]
                            : fmt::format("{:.16g}", value.number + 0.0);
}

Datum datumOf(const State& s, Value value) {
    if (!value.isSpecified())
        return {};
    return value.isString() ? Datum(textOf(s, value)) : Datum(value.number + 0.0);
}

double numericPrefix(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    if (constexpr std::string_view kMinus = "\u2212"; text.starts_with(kMinus))
        return -numericPrefix(text.substr(kMinus.size(), text.find(kMinus, 1) - kMinus.size()));
    if (text.starts_with('+'))
        text.remove_prefix(1);
    double number = 0;
    fast_float::from_chars(text.data(), text.data() + text.size(), number);
    return std::isfinite(number) ? number : 0;
}

} // namespace gpss::runtime
