#pragma once

#include "engine/debug/moment.h"
#include "engine/debug/observations.h"

#include <span>

namespace gpss {

/// Follows who holds and who awaits each facility, and can be wound back.
class StayLog {
public:
    /// Starts again with what the simulation shows now.
    void restart(const Simulation& simulation, const Moment& moment);
    /// Records one step.
    void add(std::span<const StepEvent> events, const Simulation& simulation, const Moment& moment);
    void truncate(const Moment& moment);

    [[nodiscard]] FacilityHistory history(const Simulation& simulation) const;

private:
    struct Entry {
        std::int64_t facility = 0;
        Stay stay;
        Moment began;
        std::optional<Moment> ended;
    };
    /// The stays since a CLEAR, or since the log began.
    struct Era {
        Moment began;
        double from = 0;
    };

    void open(Stay::Type type, std::int64_t facility, std::int64_t transaction);
    template <class Predicate>
    void closeIf(Predicate isOver);
    void review(std::int64_t facility, const Simulation& simulation);
    void forgetOldest();

    std::vector<Entry> open_;
    std::vector<Entry> closed_; ///< by rising `ended`
    std::vector<Era> eras_{Era{}};
    Moment now_;
    double clock_ = 0;
};

} // namespace gpss
