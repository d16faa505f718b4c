#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gpss {

/// A number as messages show it: no trailing zeros, at most ten significant digits.
std::string shortNumber(double value);

/// A text for the user. It is kept untranslated, so that code which does not use Qt can create a message.
/// `text` may hold %1 to %9. Its first line gives the cause, and any later lines advise what to do.
struct Message {
    const char* code = "";
    const char* text = "";
    std::vector<std::string> arguments;
    /// Sentences that follow the cause, before the advice.
    std::vector<Message> sequel = {};

    Message&& arg(std::string_view value) && {
        arguments.emplace_back(value);
        return std::move(*this);
    }
    Message&& arg(double value) && { return std::move(*this).arg(shortNumber(value)); }
    Message&& arg(std::integral auto value) && { return std::move(*this).arg(std::to_string(value)); }
    /// Accepts a QString without making this header depend on Qt.
    template <class Text>
        requires requires(const Text& value) { value.toStdString(); }
    Message&& arg(const Text& value) && {
        return std::move(*this).arg(value.toStdString());
    }
};

/// Both arguments must be literals: lupdate collects them, with the code as the context.
inline Message say(const char* code, const char* text) {
    return {code, text, {}};
}

} // namespace gpss
