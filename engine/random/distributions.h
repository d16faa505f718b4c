#pragma once

#include "engine/random/stream.h"
#include "engine/source/message.h"

#include <cmath>
#include <span>
#include <string_view>

namespace gpss {

/// Thrown for arguments that a procedure of the library does not allow.
struct BadArgument {
    Message message;
};

struct Distribution {
    std::string_view name; ///< in upper case
    int argumentCount;     ///< not counting the stream, which a model writes first
    /// Takes exactly `argumentCount` arguments. Throws BadArgument.
    double (*draw)(Stream&, std::span<const double>);
    bool isInteger = false;
    bool isGpssH = false;
};

/// GPSS World's 24, then GPSS/H's RVEXPO, RVNORM and RVTRI.
std::span<const Distribution> distributions();
/// Null if there is none of that name, which must be in upper case.
const Distribution* findDistribution(std::string_view name);

} // namespace gpss
