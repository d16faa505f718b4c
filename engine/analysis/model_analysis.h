#pragma once

#include "engine/analysis/flow_graph.h"

namespace gpss {

/// What a model's text tells without a run: its names, its constants and its flow. The checks, the diagram
/// and the experiments all read the model through this, so they cannot disagree. The model must outlive it.
struct ModelAnalysis {
    explicit ModelAnalysis(const ParsedModel& parsed)
        : model(parsed), rules(rulesOf(parsed.dialect)), text(parsed), references(referencesOf(parsed)),
          constants(parsed, references), flow(parsed, constants) {}
    ModelAnalysis(const ModelAnalysis&) = delete;
    ModelAnalysis& operator=(const ModelAnalysis&) = delete;

    const ParsedModel& model;
    const Rules& rules;
    const TypedText text;
    const std::vector<Reference> references;
    const Constants constants;
    const FlowGraph flow;
};

} // namespace gpss
