#pragma once

#include "engine/debug/moment.h"
#include "engine/debug/observations.h"

#include <span>

namespace gpss {

/// Follows who holds and who awaits each facility and storage, and the length of each queue. It can be wound
/// back.
class StayLog {
public:
    /// Starts again with what the simulation shows now.
    void restart(const Simulation& simulation, const Moment& moment);
    /// Records one step.
    void add(std::span<const StepEvent> events, const Simulation& simulation, const Moment& moment);
    void truncate(const Moment& moment);

    [[nodiscard]] StayHistory history(const Simulation& simulation) const;

private:
    struct Entry {
        EntityRef entity;
        Stay stay;
        Moment began;
        std::optional<Moment> ended;
    };
    /// The stays since a CLEAR, or since the log began.
    struct Era {
        Moment began;
        double from = 0;
    };

    void open(Stay::Type type, const EntityRef& entity, std::int64_t transaction, std::int64_t content = 0);
    template <class Predicate>
    void closeIf(Predicate isOver);
    void reviewOwners(const EntityRef& facility, const Simulation& simulation);
    void reviewAvailability(const EntityRef& entity, const Simulation& simulation);
    void setContent(const EntityRef& entity, std::int64_t content);
    /// `mover` has taken or given back units of a small storage, which leaves `used` in use.
    void setUnits(const EntityRef& storage, std::int64_t used, std::int64_t mover);
    void forgetOldest();

    std::vector<Entry> open_;
    std::vector<Entry> closed_; ///< by rising `ended`
    std::vector<Era> eras_{Era{}};
    Moment now_;
    double clock_ = 0;
};

} // namespace gpss
