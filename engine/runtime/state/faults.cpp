#include "engine/runtime/state/faults.h"

namespace gpss::runtime {

void fail(Message message) {
    throw Fault{std::move(message)};
}

void failUnspecified(const std::string& what) {
    fail(say("unspecified", "%1 is read while its value is UNSPECIFIED.").arg(what));
}

void failOverflowIn(std::string_view what) {
    fail(say("overflow", "%1 gives a number that is too large.").arg(what));
}

void refuseWhilePeeking(const State& s) {
    if (s.isPeeking)
        fail(say("side-effect", "This expression would change the simulation, so it cannot be watched."));
}

void warnOnce(State& s, Message message) {
    if (s.isPeeking || !s.warned.insert(message.code).second)
        return;
    s.host->warn({Severity::Warning, s.spanUnderWay(), std::move(message)});
}

void pollForInterrupt(State& s) {
    if (s.host == nullptr)
        return;
    s.host->pollData();
    if (s.host->wantsInterrupt())
        fail(say("interrupted", "The run was interrupted in the middle of a long computation."));
}

void failTooLarge(double number) {
    fail(say("too-large", "%1 is too large to be a count, an index or the number of an entity.").arg(number));
}

} // namespace gpss::runtime
