#pragma once

#include <utility>
#include <vector>

namespace gpss::cli {

/// Puts off Ctrl+C, and the other requests to end the program, while there is work that they would lose.
class HeldSignals {
public:
    HeldSignals() = default;
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() { release(); }

    void hold();
    /// If a request has come meanwhile, the program ends here, as it would have ended then.
    void release();
    [[nodiscard]] static bool hasRequest();

private:
    std::vector<std::pair<int, void (*)(int)>> formerHandlers_;
};

} // namespace gpss::cli
