#pragma once

#include "engine/language/syntax.h"
#include "engine/random/related_streams.h"

#include <functional>
#include <memory>
#include <span>

namespace gpss {

class DrawReader;

/// Whether this part of an expression is itself a random number: RN, FRN or a call of a distribution.
bool isDraw(const Expression& part);

/// Calls `visit` for each part of the statement's operands, function values and PLUS body.
void forEachPartOf(const Statement& statement, const std::function<void(const Expression&)>& visit);

/// Finds the random streams that each job of one model draws from, and decides what becomes of related ones.
class StreamSurvey {
public:
    /// Follows the plan's policy. The notes and warnings go to `diagnostics`.
    void operator()(const ParsedModel& model, std::span<const Statement* const> job, StreamPlan& plan,
                    std::vector<Diagnostic>& diagnostics);

private:
    std::shared_ptr<const DrawReader> reader_; ///< made for the first job that needs it
};

bool isNoteOfReseeding(const Diagnostic& diagnostic);

/// Whether a run may draw from a stream that the plan does not list, such as one whose number is computed.
bool mayDrawFromUnlistedStreams(const ParsedModel& model);

} // namespace gpss
