#pragma once

#include "app/cli/sweep_answers.h"

namespace gpss::cli {

/// `model.path` may name an experiment's file; what is given here then replaces what the file says.
struct SweepArguments {
    ModelArguments model;
    std::vector<std::string> factors; ///< `--set`
    std::vector<std::string> measures;
    std::optional<int> replications;
    std::optional<double> precision;
    std::optional<int> maxReplications;
    std::optional<double> confidence;
    std::optional<double> warmup;
    std::optional<int> warmupCount;
    std::optional<int> seed;
    std::optional<std::string> minimised;
    std::optional<std::string> maximised;
    std::vector<std::string> limits; ///< `--subject-to`
    std::optional<int> budget;
    std::optional<std::string> design;
    std::optional<std::string> pointsPath; ///< `--points`
    int jobs = 0;
    std::optional<std::string> shard;
    std::string savePath;    ///< `--save`: write the experiment, and run nothing
    bool wantsWelch = false; ///< `--welch`: of the first measure, at the last point
    SweepQuestions questions;
};

ExitStatus sweepCommand(const SweepArguments& arguments);

} // namespace gpss::cli
