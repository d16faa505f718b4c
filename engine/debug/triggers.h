#pragma once

#include "engine/debug/goal.h"
#include "engine/debug/observations.h"

#include <span>

namespace gpss {

/// An expression that the user typed, or why it cannot be read.
struct Probe {
    Probe(const std::string& text, const Simulation& simulation);
    [[nodiscard]] std::variant<Datum, Message> valueIn(Simulation& simulation) const;
    /// Nothing unless the value is a number.
    [[nodiscard]] std::optional<double> numberIn(Simulation& simulation) const;

    Watch watch;
    std::optional<Message> problem;
};

/// The first block at or below a line of the model's own file; 0 if there is none.
int blockAtLine(const Simulation& simulation, std::int64_t line);

/// Tells when a breakpoint is hit.
class Triggers {
public:
    void set(std::vector<Breakpoint> breakpoints, const Simulation& simulation);
    /// Reads the breakpoints again, for a console command may have defined a name.
    void refresh(const Simulation& simulation);
    /// A condition that holds now stops the run only once it has been false.
    void arm(Simulation& simulation);

    [[nodiscard]] bool isEmpty() const { return armed_.empty(); }
    [[nodiscard]] const std::vector<std::optional<Message>>& problems() const { return problems_; }
    /// What to tell the user, if the step hit one.
    std::optional<Message> check(std::span<const StepEvent> events, Simulation& simulation);

private:
    struct Armed {
        Breakpoint breakpoint; ///< never of type Line
        std::optional<Probe> probe;
        bool held = false;
    };

    std::vector<Breakpoint> breakpoints_;
    std::vector<Armed> armed_;
    std::vector<std::optional<Message>> problems_;
};

} // namespace gpss
