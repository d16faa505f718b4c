#pragma once

#include "app/cli/command.h"

namespace gpss::cli {

/// `gpss network`: runs the model, and prints its network with the run's counts.
ExitStatus networkCommand(const ModelArguments& arguments);

} // namespace gpss::cli
