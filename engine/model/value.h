#pragma once

#include <cstdint>

namespace gpss {

/// A value at run time. A string keeps its numeric prefix in `number`, so arithmetic never looks at `type`.
struct Value {
    static constexpr std::uint32_t kUnspecified = 0;
    static constexpr std::uint32_t kInteger = 1;
    static constexpr std::uint32_t kReal = 2;
    /// A type of this value or more marks a string, and also gives its position among the simulation's
    /// strings.
    static constexpr std::uint32_t kFirstString = 3;

    double number = 0;
    std::uint32_t type = kUnspecified;

    static constexpr Value integer(auto number) { return {static_cast<double>(number), kInteger}; }
    static constexpr Value real(double number) { return {number, kReal}; }

    [[nodiscard]] bool isSpecified() const { return type != kUnspecified; }
    [[nodiscard]] bool isInteger() const { return type == kInteger; }
    [[nodiscard]] bool isString() const { return type >= kFirstString; }
};

/// The type of a sum, a difference or a product of two specified values.
constexpr std::uint32_t commonType(Value left, Value right) {
    return (left.type | right.type) == Value::kInteger ? Value::kInteger : Value::kReal;
}

} // namespace gpss
