#pragma once

// Telling what an expression takes from the transaction itself from what is the same for everybody. The
// indexes of long chains store the first part as a key, and evaluate only the second part again.

#include "engine/runtime/state/state.h"

#include <span>

namespace gpss::runtime {

/// An expression as a sum of terms. An own term reads only the transaction's attributes, and a shared term
/// reads none of them. M1 and MP give one of each: the clock, less a time that the transaction keeps.
class Terms {
public:
    /// The sum of some terms, with what is needed to bound its rounding error.
    struct Sum {
        double value = 0;
        double magnitude = 0; ///< the sum of the terms' absolute values
        int nonzeroTerms = 0;
        bool hasFractions = false;
    };

    /// Adds an expression that has just been evaluated, with a `sign` of 1 or -1. Returns false if some term
    /// is neither own nor shared, or may give another value though nothing has changed.
    bool add(const State& s, const Expr& expr, double sign) { return addTerms(s, expr, sign, 0); }

    [[nodiscard]] Sum ownSum(State& s, Index id) const;
    [[nodiscard]] Sum sharedSum(State& s) const;

    [[nodiscard]] std::size_t ownCount() const { return own_.count; }
    [[nodiscard]] std::size_t sharedCount() const { return shared_.count; }
    /// How often the expression drops a fraction between its terms, as the older dialects do.
    [[nodiscard]] int truncations() const { return truncations_; }
    /// The most by which the expression can differ from the sum of its terms, if they have this magnitude.
    [[nodiscard]] double largestError(double magnitude) const { return truncations_ + 1e-14 * magnitude; }
    /// Of the own terms.
    [[nodiscard]] const KeyRecipe& recipe() const { return recipe_; }

private:
    static constexpr std::size_t kMostTerms = 8;

    struct Term {
        const Expr* expr;
        double sign;
    };
    struct List {
        std::array<Term, kMostTerms> terms{};
        std::size_t count = 0;

        bool add(const Term& term);
        [[nodiscard]] std::span<const Term> all() const { return {terms.data(), count}; }
    };

    bool addTerms(const State& s, const Expr& expr, double sign, std::size_t depth);

    List own_;
    List shared_;
    int truncations_ = 0;
    KeyRecipe recipe_;
};

/// While this object lives, evaluating leaves no trace: it makes no entity, gives no warning, and counts no
/// work. An index evaluates what a plain walk might not, and the run must not be able to tell.
class Aside {
public:
    explicit Aside(State& s)
        : s_(s), work_(std::exchange(s.work, {.nextReview = UINT64_MAX})),
          wasPeeking_(std::exchange(s.isPeeking, true)) {}
    Aside(const Aside&) = delete;
    Aside& operator=(const Aside&) = delete;
    ~Aside() {
        s_.work = work_;
        s_.isPeeking = wasPeeking_;
    }

private:
    State& s_;
    Work work_;
    bool wasPeeking_;
};

/// The keys that stand in a relation to `target`. With a `margin`, also those that would if they were that
/// much higher or lower.
KeyRange keysRelatedTo(Condition relation, double target, double margin = 0);

} // namespace gpss::runtime
