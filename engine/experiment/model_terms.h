#pragma once

// What a model offers to be varied and measured.

#include "engine/analysis/references.h"
#include "engine/experiment/experiment.h"
#include "engine/runtime/run_settings.h"

namespace gpss {

struct FactorCandidate {
    Kind kind = Kind::None; ///< None for an EQU name, else Savevalue or Storage
    QString name;           ///< in upper case; digits for an entity that has only a number
    QString spelling;       ///< what to call it in an experiment
    std::optional<double> value;
};

/// Each EQU name, initial savevalue and storage, in the order of the text.
std::vector<FactorCandidate> factorCandidates(const ParsedModel& model);
/// Throws ExperimentError, with the nearest name, if the model has no such factor.
FactorCandidate factorNamed(const ParsedModel& model, const QString& name);
/// The EQU, INITIAL or STORAGE statements whose value `given` replaces.
std::vector<const Statement*> definitionsOf(const ParsedModel& model, const Override& given);
/// Puts the values in the place of those that the factors' EQU, INITIAL and STORAGE statements give.
void writeFactors(ParsedModel& model, const std::vector<Override>& values);

/// Attributes of the model's entities that are worth offering, such as `QT$LINE`.
QStringList measureCandidates(const ParsedModel& model);
/// Throws ExperimentError, with the nearest name, if the measure is no expression over the model's names.
void checkMeasure(const ParsedModel& model, const QString& measure);

/// A measure that is one attribute of one entity.
struct PlainMeasure {
    Sna attribute = Sna::Q;
    QString entity; ///< in upper case, or digits
};
std::optional<PlainMeasure> plainMeasure(const QString& measure, Dialect dialect);

} // namespace gpss
