#pragma once

#include "engine/runtime/state/transaction.h"

#include <memory>

namespace gpss::runtime {

struct State;

/// Is told of every move of every transaction, also at full speed, and changes nothing in the run. It is part
/// of the state, so what it has counted goes into each checkpoint. Only the general loop tells it.
class Follower {
public:
    Follower& operator=(const Follower&) = delete;
    virtual ~Follower() = default;

    [[nodiscard]] virtual std::unique_ptr<Follower> clone() const = 0;
    [[nodiscard]] virtual std::size_t bytes() const = 0;

    /// `subject` is the entity that the block acts on.
    virtual void entered(const State& s, Index id, int block, Cause subject) = 0;
    virtual void refused(const State& s, Index id, int block) = 0;
    /// SPLIT has made `copy`.
    virtual void copied(const State& s, Index parent, Index copy) = 0;
    /// The active transaction has taken the facility from its owner, or has made it unavailable.
    virtual void evicted(const State& s, Index id, Index facility, bool keepsClaim) = 0;
    /// The transaction has left the facility's interrupt chain, with the facility or without it.
    virtual void preemptionEnded(const State& s, Index id, Index facility) = 0;
    virtual void destroyed(const State& s, Index id) = 0;
    virtual void statisticsReset(const State& s) = 0;
    virtual void cleared() = 0;

protected:
    Follower() = default;
    Follower(const Follower&) = default;
};

/// A pointer whose copy has its own copy of the follower.
struct HeldFollower : std::unique_ptr<Follower> {
    HeldFollower() = default;
    HeldFollower(const HeldFollower& other) : unique_ptr(other ? other->clone() : nullptr) {}
    HeldFollower(HeldFollower&&) = default;
    HeldFollower& operator=(const HeldFollower& other) { return *this = HeldFollower(other); }
    HeldFollower& operator=(HeldFollower&&) = default;
    ~HeldFollower() = default;
};

} // namespace gpss::runtime
