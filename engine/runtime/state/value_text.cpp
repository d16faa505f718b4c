#include "engine/runtime/state/value_text.h"

#include "engine/source/message.h"

#include <fmt/format.h>

#include <cmath>

namespace gpss::runtime {

std::string valueText(double value, double other) {
    const auto rounded = [](double number) {
        return std::abs(number) < 0.1 ? fmt::format("{:.3g}", number + 0.0)
                                      : fmt::format("{:.15g}", std::round(number * 1000) / 1000);
    };
    constexpr double kLargestRounded = 1e12;
    if (std::abs(value) < kLargestRounded && (value == other || rounded(value) != rounded(other)))
        return rounded(value);
    return value == other || shortNumber(value) != shortNumber(other) ? shortNumber(value)
                                                                      : fmt::format("{}", value);
}

} // namespace gpss::runtime
