#pragma once

#include "engine/analysis/model_analysis.h"
#include "engine/driver/model_host.h"
#include "engine/experiment/certainty.h"
#include "engine/experiment/factor_checks.h"
#include "engine/runtime/simulation.h"

namespace gpss {

/// An experiment that has been checked against its model. It never changes, so threads can share it.
class Plan {
public:
    /// `translation` must have a program. `limits` gives the limits of each run.
    /// Throws ExperimentError for whatever can be seen to be wrong before anything runs.
    Plan(Experiment experiment, std::shared_ptr<const Translation> translation, ModelOptions options = {},
         RunSettings limits = {});

    [[nodiscard]] const Experiment& experiment() const { return experiment_; }
    [[nodiscard]] const Translation& translation() const { return *translation_; }
    [[nodiscard]] const ModelOptions& options() const { return options_; }
    [[nodiscard]] const ModelAnalysis& analysis() const { return *analysis_; }
    [[nodiscard]] const ValueFlow& flow() const { return *flow_; }
    [[nodiscard]] const Certainty& certainty() const { return certainty_; }
    [[nodiscard]] const std::vector<FactorThreat>& threats() const { return threats_; }
    /// See measuresComputedAfterRun().
    [[nodiscard]] const QStringList& lateMeasures() const { return lateMeasures_; }
    /// See Counters::rates.
    [[nodiscard]] const QStringList& rates() const { return rates_; }
    /// What the model's text alone shows that the user should know about the results.
    [[nodiscard]] const QStringList& notes() const { return notes_; }

    /// With these, and the experiment's commands, any simulation repeats a replication. `index` is from 0.
    [[nodiscard]] RunSettings settingsFor(int point, int index) const;
    /// What the factors override when they have `values`.
    [[nodiscard]] std::vector<Override> overridesFor(const std::vector<double>& values) const;
    /// A hash of all that decides the results: the model's text, the experiment and our version.
    [[nodiscard]] QString identity() const;

private:
    Experiment experiment_;
    std::shared_ptr<const Translation> translation_;
    ModelOptions options_;
    RunSettings settings_;
    std::shared_ptr<const ModelAnalysis> analysis_;
    std::shared_ptr<const ValueFlow> flow_;
    Certainty certainty_;
    std::vector<FactorThreat> threats_;
    QStringList lateMeasures_;
    QStringList rates_;
    QStringList notes_;

    void resolveFactors();
    void followValues();
    void checkLimits();
    void checkCommandsAndMeasures() const;
};

} // namespace gpss
