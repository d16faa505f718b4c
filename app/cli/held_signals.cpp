#include "app/cli/held_signals.h"

#include <array>
#include <atomic>
#include <csignal>

namespace gpss::cli {
namespace {

#ifdef SIGHUP
constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP};
#else
constexpr std::array kEndingSignals{SIGINT, SIGTERM};
#endif

std::atomic<int> heldSignal = 0;

} // namespace

void HeldSignals::hold() {
    if (!formerHandlers_.empty())
        return;
    for (const int number : kEndingSignals)
        formerHandlers_.emplace_back(number,
                                     std::signal(number, [](int received) { heldSignal = received; }));
}

void HeldSignals::release() {
    if (formerHandlers_.empty())
        return;
    for (const auto& [number, handler] : formerHandlers_)
        std::signal(number, handler);
    formerHandlers_.clear();
    if (const int number = heldSignal.exchange(0); number != 0)
        std::raise(number);
}

bool HeldSignals::hasRequest() {
    return heldSignal != 0;
}

} // namespace gpss::cli
