#pragma once

// The commands that follow a model's own: those of `-c`, and those of an experiment.

#include "engine/runtime/simulation.h"

#include <optional>
#include <span>

namespace gpss {

/// Sends the next of `commands` if `outcome` shows that the simulation waits for one, and counts it in
/// `sent`. Gives that command's diagnostics, or nothing if no command was sent.
inline std::optional<std::vector<Diagnostic>> sendLaterCommand(Simulation& simulation, Host& host,
                                                               Outcome outcome,
                                                               std::span<const std::string> commands,
                                                               std::size_t& sent) {
    if ((outcome != Outcome::Idle && outcome != Outcome::Halted) || sent == commands.size())
        return std::nullopt;
    return simulation.send(host, commands[sent++]);
}

} // namespace gpss
