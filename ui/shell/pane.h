#pragma once

#include <cstdint>

namespace gpss::ui {

/// The four jobs that are done with a model. Each has a layout of its own.
enum class Mode : std::uint8_t { Edit, Step, Results, Experiment };

// clang-format off
/// The views of a model, apart from its editor.
enum class Pane : std::uint8_t {
    // These are in the order of their keys, from Alt+1 to Alt+0.
    PhaseTable, Entities, Transaction, Facilities, Watches, Charts, Report, Experiment, Problems, Console,
    Findings, TimeChart, Diagram, Chains, Network,
    // The sentence about the last step, and the timeline.
    Controls,
    // The network again, as a tab of Results.
    NetworkResults,
};
// clang-format on
/// The panes before the controls each have a command that goes to them.
inline constexpr int kTitledPanes = static_cast<int>(Pane::Controls);
inline constexpr int kPanes = static_cast<int>(Pane::NetworkResults) + 1;

} // namespace gpss::ui
