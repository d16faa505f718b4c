#pragma once

#include <cstdint>

namespace gpss::ui {

// clang-format off
/// The views of a model, apart from its editor.
enum class Pane : std::uint8_t {
    // Below the model.
    PhaseTable, Entities, Transaction, Facilities, Watches, Charts, Report, Experiment, Problems, Console,
    // Beside the editor, and under it.
    Diagram, Chains, Controls,
};
// clang-format on
inline constexpr int kLowerPanes = static_cast<int>(Pane::Diagram);
inline constexpr int kPanes = static_cast<int>(Pane::Controls) + 1;

} // namespace gpss::ui
