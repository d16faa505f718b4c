#pragma once

#include "engine/runtime/simulation.h"

namespace gpss {

/// An expression that the user typed, ready to be evaluated at any moment of a run.
class Probe {
public:
    /// If `procedure` is given, the expression may name its arguments and temporaries. It may then be
    /// evaluated only while that procedure is the running one.
    Probe(std::string text, const Simulation& simulation, const Procedure* procedure = nullptr);

    /// Why the expression cannot be read, if it cannot.
    [[nodiscard]] const std::optional<Message>& problem() const { return problem_; }
    [[nodiscard]] bool readsTemporaries() const;
    /// Null if the expression cannot be read with the names that this simulation knows.
    [[nodiscard]] Watch compiledFor(const Simulation& simulation) const;
    /// See Simulation::peek.
    [[nodiscard]] std::variant<Datum, Message> valueIn(Simulation& simulation,
                                                       std::optional<std::uint32_t> reader = {}) const;
    /// Returns nothing unless the value is a number.
    [[nodiscard]] std::optional<double> numberIn(Simulation& simulation,
                                                 std::optional<std::uint32_t> reader = {}) const;

private:
    void compileFor(const Simulation& simulation) const;

    std::string text_;
    const Procedure* procedure_;
    // A run gains names as it goes, so the expression is compiled again whenever the names differ.
    mutable std::shared_ptr<const Symbols> symbols_;
    mutable Watch watch_;
    mutable std::optional<Message> problem_;
};

/// Whether a line typed in the console is meant as an expression, and not as a command or a block.
bool isBareExpression(const std::string& text, const Probe& probe);

} // namespace gpss
