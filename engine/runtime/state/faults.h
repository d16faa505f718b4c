#pragma once

#include "engine/runtime/state/entity_names.h"

namespace gpss::runtime {

/// Thrown by the procedure Exit.
struct ExitRequest {};

/// Stops the run abnormally.
[[noreturn]] GPSS_COLD void fail(Message message);

[[noreturn]] GPSS_COLD void failUnspecified(const std::string& what);
[[noreturn]] GPSS_COLD void failOverflowIn(std::string_view what);
/// Must be called before any change to the simulation or to a file, since a watched expression may make none.
void refuseWhilePeeking(const State& s);

/// Warns at the block that is being tried, unless a warning with this code has been given already.
GPSS_COLD void warnOnce(State& s, Message message);

/// Stops the run if the user has asked to interrupt a very long step.
void pollForInterrupt(State& s);

/// The largest count, amount or entity number.
inline constexpr double kLargestWhole = 1e15;

[[noreturn]] void failTooLarge(double number);

/// Truncates toward zero, and stops the run if the number is too large.
GPSS_HOT std::int64_t wholeOf(double number) {
    if (!(number >= -kLargestWhole && number <= kLargestWhole)) [[unlikely]]
        failTooLarge(number);
    return static_cast<std::int64_t>(number);
}

} // namespace gpss::runtime
