#pragma once

// Performs the code of PLUS procedures, which engine/model/plus_code.h describes.

#include "engine/runtime/state/state.h"

#include <optional>

namespace gpss::runtime {

[[noreturn]] GPSS_COLD void failCall(const State& s, const Expr& call, bool isExperiment);

/// The procedure that a call names. Stops the run if there is none, or if it does not fit the call.
GPSS_HOT const Procedure& procedureCalledBy(const State& s, const Expr& call, bool isExperiment) {
    const Procedure* procedure = s.procedures[call.index];
    if (procedure == nullptr || procedure->isExperiment != isExperiment ||
        procedure->argumentCount != call.arguments.size()) [[unlikely]]
        failCall(s, call, isExperiment);
    return *procedure;
}

/// Evaluates the arguments of a call, and makes the procedure the running one.
void pushFrame(State& s, const Expr& call, const Procedure& procedure);

/// What became of a few thousand operations.
struct PlusSlice {
    std::uint64_t steps = 0;
    std::optional<Value> result; ///< if the outermost procedure has returned
    const Expr* command =
        nullptr; ///< the DoCommand that the procedure has come to, and the caller must perform
};

/// Runs the topmost procedure and those that it calls for a while, but no further than until only `floor`
/// frames are left.
PlusSlice runSlice(State& s, std::size_t floor);

} // namespace gpss::runtime
