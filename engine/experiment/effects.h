#pragma once

// The answer to "which factors matter?": effects, an analysis of variance and a regression equation.

#include "engine/experiment/results.h"

namespace gpss {

/// A product of factors, by their rising positions in the experiment. A square has its factor twice, and the
/// constant has none.
using Term = std::vector<std::size_t>;

/// A row of the analysis of variance.
struct Variation {
    int freedom = 0;
    double squares = 0;
    /// Fisher's F, and the chance of so large an F from noise alone. Nothing if there is no error to test by.
    std::optional<double> ratio = {};
    std::optional<double> chance = {};

    [[nodiscard]] double meanSquare() const { return freedom > 0 ? squares / freedom : 0; }
};

struct Effect {
    Term term;
    QString name; ///< such as `Staff`, `Staff*Room` or `Staff^2`
    /// How much the measure rises as the term goes from -1 to 1, with each factor coded so that its least
    /// value is -1 and its greatest 1. For a square, it is how far the ends lie above the middle.
    double size = 0;
    std::optional<double> halfWidth = {};
    Variation variation = {};
    /// The terms that this design cannot tell from it. One that works the other way has a minus.
    QStringList aliases = {};

    [[nodiscard]] bool isSignificant() const {
        return halfWidth && (size > *halfWidth || -size > *halfWidth);
    }
};

struct Coefficient {
    Term term;
    double value = 0;
};

struct EffectTable {
    QString measure;
    double mean = 0; ///< of all the runs
    std::vector<Effect> effects =
        {};                   ///< the factors, then their products; empty if under two points have values
    Variation lackOfFit = {}; ///< what the points differ by, beyond these effects
    Variation error = {};
    Variation total = {};
    /// The regression on the significant effects, or on all if none has an interval, in the factors' own
    /// units.
    std::vector<Coefficient> equation = {};
    double explainedShare = 0; ///< the equation's R squared
    QStringList notes = {};    ///< what the reader must know, such as points that are left out
};

QString termText(const Experiment& experiment, const Term& term);

/// Throws ExperimentError unless the experiment varies a factor and is no search.
void checkHasEffects(const Experiment& experiment);
/// Of an experiment that passes that check.
EffectTable effectsOf(const Results& results, const QString& measure);

/// The largest first.
std::vector<Effect> effectsBySize(const EffectTable& effects);

/// Such as `QT$Line = 3.2 + 0.5*Mean - 0.1*Mean*Staff`.
QString equationText(const Experiment& experiment, const EffectTable& effects);
/// Sentences: the effects that matter, the largest first; the equation; then the notes.
QStringList effectsSentences(const Experiment& experiment, const EffectTable& effects);
/// `measure,term,effect,low,high,df,ss,ms,f,p,aliases`, with the rows of one measure after another.
QString effectsCsv(const std::vector<EffectTable>& measures);

} // namespace gpss
