#pragma once

#include "engine/experiment/experiment.h"

#include <QJsonObject>

namespace gpss {

/// Version 2 adds goals, designs and a warm-up by terminations. An experiment with none is written as
/// version 1.
inline constexpr int kExperimentVersion = 2;

/// Whether the name is that of an experiment rather than of a model.
bool isExperimentFile(const QString& path);
/// `shop.experiment.json` for `shop.gps`.
QString experimentFileFor(const QString& modelPath);

// All that follow throw ExperimentError. In a file, the model's path is relative to the file's folder.
Experiment readExperiment(const QString& path);
void writeExperiment(const QString& path, const Experiment& experiment);

QJsonObject jsonOf(const Experiment& experiment);
Experiment experimentFromJson(const QJsonObject& object);

} // namespace gpss
