#include "engine/experiment/results_text.h"

#include "engine/experiment/answer.h"
#include "engine/experiment/theory.h"
#include "engine/report/csv.h"
#include "engine/source/message_text.h"

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

QStringList estimateHeadings() {
    return {"measure", "n", "mean", "sd", "low", "high"};
}

QStringList estimateCells(const QString& measure, const Estimate& estimate) {
    const auto spread = [&](double value) { return estimate.hasInterval() ? figureText(value) : QString(); };
    return {measure,
            QString::number(estimate.count),
            estimate.hasMean() ? figureText(estimate.mean) : QString(),
            spread(estimate.deviation),
            spread(estimate.low()),
            spread(estimate.high())};
}

QStringList factorCells(const Experiment& experiment, int point) {
    QStringList cells;
    for (const double value : experiment.valuesAt(point))
        cells << figureText(value);
    return cells;
}

QString labelled(const QString& label, const Message& message) {
    return label.isEmpty() ? causeOf(message) : label + ": " + causeOf(message);
}

/// Runs of seeds are written as `3-7`, so that a thousand failures stay readable.
QString seedList(const std::vector<int>& seeds) {
    QStringList runs;
    for (std::size_t first = 0; first < seeds.size();) {
        std::size_t last = first;
        while (last + 1 < seeds.size() && seeds[last + 1] == seeds[last] + 1)
            ++last;
        runs << (first == last ? QString::number(seeds[first])
                               : QString("%1-%2").arg(seeds[first]).arg(seeds[last]));
        first = last + 1;
    }
    return runs.join(", ");
}

/// One for each measure, at the first point that gave only equal results, up to a few.
QStringList equalResultNotes(const Results& results, const std::vector<int>& points) {
    constexpr qsizetype kMostNotes = 5;
    const Experiment& experiment = results.experiment();
    QStringList notes;
    for (const QString& measure : results.measures()) {
        for (const int point : points) {
            if (const Estimate found = results.estimate(point, measure);
                found.isUnvaried && notes.size() < kMostNotes) {
                const double chance = 100 * greatestChance(0, found.count, experiment.confidence);
                notes << labelled(
                    experiment.labelOf(point),
                    say("experiment",
                        "%1 was %2 in every replication (%3). Equal results are no proof: up to "
                        "%4 % of runs may give another value.")
                        .arg(measure)
                        .arg(roundedText(found.mean))
                        .arg(found.count)
                        .arg(QString::number(chance, 'g', 2).toDouble()));
                break;
            }
        }
    }
    return notes;
}

/// One for each measure that some replications lack, though they ended well.
QStringList noEntryNotes(const Results& results) {
    QStringList notes;
    for (const QString& measure : results.measures()) {
        const int sound = results.count() - results.failureCount();
        auto lacking = static_cast<std::ptrdiff_t>(sound);
        for (const int point : results.points())
            for (const auto& [index, replication] : results.at(point))
                lacking -= results.valueOf(replication, measure) ? 1 : 0;
        if (lacking > 0) {
            notes << causeOf(say("experiment",
                                 "%1 has no value in %2 of %3 replications, because they had no entries "
                                 "to take the mean of. They are left out of this measure only.")
                                 .arg(measure)
                                 .arg(lacking)
                                 .arg(sound));
        }
    }
    return notes;
}

} // namespace

QString resultsCsv(const Results& results) {
    return resultsCsv(results, results.points());
}

QString resultsCsv(const Results& results, const std::vector<int>& points) {
    const QStringList measures = results.measures();
    QString text = csvLine(results.experiment().factorNames() + estimateHeadings());
    for (const int point : points) {
        const QStringList factors = factorCells(results.experiment(), point);
        for (const QString& measure : measures)
            text += csvLine(factors + estimateCells(measure, results.estimate(point, measure)));
    }
    return text;
}

QString differencesCsv(const Results& results, int first, int second) {
    QString text = csvLine(estimateHeadings());
    for (const QString& measure : results.measures())
        text += csvLine(estimateCells(measure, results.difference(first, second, measure)));
    return text;
}

QString replicationsCsv(const Results& results) {
    const Experiment& experiment = results.experiment();
    const QStringList measures = results.measures();
    QString text = csvLine(experiment.factorNames() + QStringList{"seed", "measure", "value", "failure"});
    for (const int point : results.points()) {
        for (const auto& [index, replication] : results.at(point)) {
            const QStringList head = factorCells(experiment, point)
                                     << QString::number(experiment.seed + index);
            if (replication.hasFailed()) {
                text += csvLine(head + QStringList{{}, {}, replication.failure});
                continue;
            }
            for (const QString& measure : measures) {
                const std::optional<double> value = results.valueOf(replication, measure);
                text += csvLine(head + QStringList{measure, value ? figureText(*value) : QString(), {}});
            }
        }
    }
    return text;
}

QStringList failureNotes(const Results& results) {
    const Experiment& experiment = results.experiment();
    QStringList notes;
    for (const int point : results.points()) {
        std::vector<int> seeds;
        for (const auto& [index, replication] : results.at(point))
            if (replication.hasFailed())
                seeds.push_back(experiment.seed + index);
        if (!seeds.empty()) {
            notes << labelled(experiment.labelOf(point),
                              say("experiment",
                                  "%1 of %2 replications stopped abnormally and are left out of "
                                  "the means (seeds: %3). Seed %4: %5")
                                  .arg(seeds.size())
                                  .arg(results.at(point).size())
                                  .arg(seedList(seeds))
                                  .arg(seeds.front())
                                  .arg(results.at(point).at(seeds.front() - experiment.seed).failure));
        }
    }
    // A search may stray into a whole region of such points.
    constexpr qsizetype kMostOfSearch = 3;
    if (experiment.goal && !notes.isEmpty()) {
        return QStringList{causeOf(say("experiment", "Points that stopped abnormally, and so cannot win: %1.")
                                       .arg(notes.size()))} +
               notes.mid(0, kMostOfSearch);
    }
    return notes;
}

QStringList measureNotes(const Results& results) {
    const Experiment& experiment = results.experiment();
    QStringList notes = results.notes();
    if (results.count() > results.failureCount() && results.measures().isEmpty()) {
        notes << causeOf(
            say("experiment", "The model used no facility, storage or queue, so name a measure."));
    }
    // If even different seeds gave equal results, as with a rare event, the runs cannot show that a factor
    // has no effect.
    std::vector<int> points = results.points();
    const bool isTelling = std::ssize(points) == experiment.pointCount() &&
                           std::ranges::any_of(results.measures(), [&](const QString& measure) {
                               return !results.estimate(0, measure).isUnvaried;
                           });
    for (std::size_t factor = 0; isTelling && factor < experiment.factors.size(); ++factor) {
        if (!results.hasEffect(factor).value_or(true)) {
            notes << causeOf(say("experiment",
                                 "The factor %1 had no effect: with each seed, all its values gave the same "
                                 "results.")
                                 .arg(experiment.factors[factor].name));
        }
    }
    if (experiment.goal) {
        const std::optional<int> best = verdictOf(results).point;
        points = best ? std::vector{*best} : std::vector<int>();
    }
    return notes + noEntryNotes(results) + equalResultNotes(results, points);
}

QStringList precisionNotes(const Results& results) {
    const Experiment& experiment = results.experiment();
    QStringList notes;
    for (int point = 0; experiment.precision > 0 && point < experiment.pointCount(); ++point) {
        if (results.replicationsWanted(point) > std::ssize(results.at(point))) {
            notes << labelled(
                experiment.labelOf(point),
                say("experiment", "The precision of %1 % was not reached. Replications made: %2.")
                    .arg(experiment.precision)
                    .arg(results.at(point).size()));
        }
    }
    return notes;
}

QString estimateText(double mean, double halfWidth) {
    if (halfWidth == 0)
        return figureText(mean);
    // The mean keeps the digits that two digits of the half-width reach to.
    const double digits = 2 + std::floor(std::log10(std::abs(mean))) - std::floor(std::log10(halfWidth));
    const auto rounded = [](double value, int kept) {
        return figureText(figureText(value, kept).toDouble());
    };
    return rounded(mean, digits > 2 ? static_cast<int>(std::min(digits, 10.0)) : 2) + " ± " +
           rounded(halfWidth, 2);
}

QString shortList(const QStringList& items, qsizetype most, const QString& separator) {
    QStringList shown = items.mid(0, most);
    if (items.size() > most)
        shown << causeOf(say("experiment", "and %1 more").arg(items.size() - most));
    return shown.join(separator);
}

QString thresholdText(const Results& results, const Threshold& threshold, std::size_t factor,
                      const QString& measure, double limit) {
    const Experiment& experiment = results.experiment();
    const QString& name = experiment.factors[factor].name;
    const QString others = experiment.labelOf(threshold.line, factor);
    QString text;
    if (threshold.point) {
        const Estimate found = results.cautiousEstimate(results.valuesOf(*threshold.point, measure), measure);
        text = labelled(others, say("experiment", "The smallest %1 that keeps %2 under %3 is %4 (%5 ± %6).")
                                    .arg(name)
                                    .arg(measure)
                                    .arg(limit)
                                    .arg(experiment.valuesAt(*threshold.point)[factor])
                                    .arg(roundedText(found.mean))
                                    .arg(roundedText(found.halfWidth)));
    } else {
        text = labelled(others, say("experiment", "No value of %1 that was tried surely keeps %2 under %3.")
                                    .arg(name)
                                    .arg(measure)
                                    .arg(limit));
    }
    if (threshold.undecided) {
        text += ' ' + causeOf(say("experiment",
                                  "%1=%2 may be enough too, but it takes more replications to be sure.")
                                  .arg(name)
                                  .arg(experiment.valuesAt(*threshold.undecided)[factor]));
    }
    return text;
}

QString differenceText(const Results& results, int first, int second, const QString& measure) {
    const Estimate found =
        first == second ? results.difference(first, second, measure)
                        : results.cautiousEstimate(results.differencesOf(first, second, measure), measure);
    if (!found.hasInterval()) {
        return labelled(
            measure,
            say("experiment", "A comparison needs two seeds whose runs ended normally at both points."));
    }
    Message verdict =
        say("experiment", "No difference is shown between %1 and %2: %3 ± %4, at %5 % confidence.");
    double amount = found.mean;
    if (found.low() > 0) {
        verdict = say("experiment", "At %1 it is higher than at %2, by %3 ± %4, at %5 % confidence.");
    } else if (found.high() < 0) {
        verdict = say("experiment", "At %1 it is lower than at %2, by %3 ± %4, at %5 % confidence.");
        amount = -amount;
    }
    const Experiment& experiment = results.experiment();
    return labelled(measure, std::move(verdict)
                                 .arg(experiment.labelOf(second))
                                 .arg(experiment.labelOf(first))
                                 .arg(roundedText(amount))
                                 .arg(roundedText(found.halfWidth))
                                 .arg(experiment.confidence));
}

QString theoryText(const Plan& plan, const Results& results, const QString& measure) {
    // The theory reads the model again for each point, so only some points of a large experiment are tried.
    constexpr int kMostPoints = 200;
    const Experiment& experiment = results.experiment();
    const std::vector<int> points = results.points();
    const std::size_t stride = (points.size() + kMostPoints - 1) / kMostPoints;
    std::optional<int> withheld;
    int shown = 0;
    int missed = 0;
    for (std::size_t at = 0; at < points.size(); at += stride) {
        const int point = points[at];
        const auto theory = theoreticalValue(plan, experiment.valuesAt(point), measure);
        if (!theory) {
            withheld = withheld.value_or(point);
            continue;
        }
        ++shown;
        // Twice the half-width, since one interval in twenty misses by chance alone.
        const Estimate found = results.estimate(point, measure);
        missed += found.hasInterval() && std::abs(found.mean - theory->value) > 2 * found.halfWidth ? 1 : 0;
    }
    QStringList sentences;
    if (missed > 0) {
        sentences << causeOf(say(
            "experiment", "The theory is that of the steady state, which these runs have not reached. Make "
                          "them longer, and give them a warm-up."));
    } else if (shown > 0) {
        sentences << causeOf(
            say("experiment", "The theory is that of the steady state, which only a long run approaches."));
    }
    if (withheld) {
        const QString why = whyNoTheory(plan, experiment.valuesAt(*withheld), measure);
        sentences << causeOf(shown == 0 ? say("experiment", "No theory is shown. %1").arg(why)
                                        : say("experiment", "No theory is shown at %1. %2")
                                              .arg(experiment.labelOf(*withheld))
                                              .arg(why));
    }
    return sentences.join(' ');
}

QString progressText(const SweepProgress& progress) {
    if (!progress.secondsLeft)
        return causeOf(say("experiment", "Replications: %1 of %2").arg(progress.done).arg(progress.total));
    const auto seconds = static_cast<qint64>(std::ceil(*progress.secondsLeft));
    return causeOf(say("experiment", "Replications: %1 of %2, time left: %3")
                       .arg(progress.done)
                       .arg(progress.total)
                       .arg(QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'))));
}

} // namespace gpss
