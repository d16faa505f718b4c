#include "engine/experiment/warmup.h"

#include "engine/experiment/counters.h"
#include "engine/experiment/measures.h"
#include "engine/experiment/model_terms.h"
#include "engine/experiment/replication.h"
#include "engine/experiment/statistics.h"
#include "engine/experiment/theory.h"
#include "engine/experiment/worker_pool.h"
#include "engine/language/parser.h"
#include "engine/report/csv.h"
#include "engine/runtime/state/state.h"
#include "engine/source/message_text.h"

#include <QtConcurrentMap>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace gpss {
namespace {

constexpr std::size_t kStretches = 400;
constexpr std::size_t kWelchWindow = 10;
constexpr std::uint64_t kSamplesPerRun = 40'000;
constexpr int kMaxStudiedReplications = 1000;
/// With fewer runs, an overloaded queue may look steady in all of them by chance.
constexpr int kLeastJudgedReplications = 20;

/// The integral of a quantity over each stretch, and how much of the stretch it covers.
struct Course {
    std::vector<double> areas = std::vector<double>(kStretches);
    std::vector<double> spans = std::vector<double>(kStretches);

    void add(const Course& other) {
        std::ranges::transform(areas, other.areas, areas.begin(), std::plus());
        std::ranges::transform(spans, other.spans, spans.begin(), std::plus());
    }

    /// Of the stretches from `first` on that it covers.
    [[nodiscard]] std::vector<double> means(std::size_t first = 0) const {
        std::vector<double> found;
        for (std::size_t stretch = first; stretch < kStretches; ++stretch)
            if (spans[stretch] > 0)
                found.push_back(areas[stretch] / spans[stretch]);
        return found;
    }

    void gain(double area, double span, double time, double width) {
        const auto stretch = static_cast<std::size_t>(std::min<double>(time / width, kStretches - 1));
        areas[stretch] += area;
        spans[stretch] += span;
    }

    void hold(double value, double from, double to, double width) {
        for (auto stretch = static_cast<std::size_t>(std::min<double>(from / width, kStretches));
             stretch < kStretches && static_cast<double>(stretch) * width < to; ++stretch) {
            const double start = static_cast<double>(stretch) * width;
            const double span = std::max(0.0, std::min(to, start + width) - std::max(from, start));
            areas[stretch] += value * span;
            spans[stretch] += span;
        }
    }
};

/// One replication, from the last CLEAR before its last START to the end of that START.
struct Trace {
    int index = 0;
    Course quantity;
    Course transactions;
    QString failure;
};

/// Whether the part of a measure counts events, so that it grows even in the steady state.
bool isRunningCount(const Plan& plan, const Expression& part) {
    const std::optional<Holder> holder = plan.flow().holderOf(part);
    return part.isAttribute(Sna::N) || part.isAttribute(Sna::Tc) ||
           (holder && isCounter(plan.flow(), *holder));
}

/// A table's mean and a count gather the whole run so far, so each stretch is given only what it added. This
/// returns what to divide that gain by the gain of, or an empty string for a momentary quantity.
QString weightOf(const Plan& plan, const QString& quantity) {
    std::vector<Diagnostic> diagnostics;
    const Expression expression = parseExpression(quantity, plan.flow().dialect(), diagnostics);
    if (const auto plain = plainMeasure(quantity, plan.flow().dialect());
        plain && plain->attribute == Sna::Tb) {
        return attributeText("TC", plain->entity);
    }
    return isRunningCount(plan, expression) ? "AC1" : "";
}

void record(Trace& trace, const Plan& plan, int point, const QString& expression, double width,
            std::uint64_t slice, const std::atomic<bool>& isCancelled) {
    Simulation simulation = simulationOf(plan, point, trace.index, false);
    std::vector<Diagnostic> diagnostics;
    const Watch written = simulation.watch(expression.toStdString(), diagnostics);
    if (!written) {
        trace.failure = causeOf(diagnostics.at(0).message);
        return;
    }
    const Watch watch = inRealArithmetic(written);
    const QString weightText = weightOf(plan, expression);
    const Watch weightWatch =
        weightText.isEmpty() ? nullptr : simulation.watch(weightText.toStdString(), diagnostics);
    const bool isMean = weightText.startsWith("TC");
    const auto numberOf = [&](const Watch& wanted) {
        const std::variant<Datum, Message> result = simulation.peek(wanted);
        const double* number = std::get_if<double>(std::get_if<Datum>(&result));
        return number != nullptr && std::isfinite(*number) ? std::optional(*number) : std::nullopt;
    };
    double since = 0;
    double live = 0;
    bool wasCleared = false;
    std::optional<double> held;
    double total = 0;
    double weight = 0;
    double resetAt = 0;
    trace.failure = runToEnd(simulation, plan, isCancelled, [&](bool /*hasFinishedStart*/) {
        wasCleared = wasCleared || simulation.clock() < since;
        if (simulation.clock() > since) {
            if (std::exchange(wasCleared, false))
                trace.quantity = trace.transactions = {};
            trace.transactions.hold(live, since, simulation.clock(), width);
            if (held && !weightWatch)
                trace.quantity.hold(*held, since, simulation.clock(), width);
        }
        const bool wasReset =
            std::exchange(resetAt, simulation.state().resetAt) != simulation.state().resetAt;
        const bool goesOn = held && since > 0 && !wasCleared && !wasReset;
        since = simulation.clock();
        live = static_cast<double>(simulation.state().transactions.live());
        held = numberOf(watch);
        if (weightWatch && held) {
            const double oldWeight = std::exchange(weight, numberOf(weightWatch).value_or(0));
            const double oldTotal = std::exchange(total, isMean ? *held * weight : *held);
            if (goesOn)
                trace.quantity.gain(total - oldTotal, weight - oldWeight, since, width);
        }
        return slice;
    });
}

/// What shows at each moment the state that an attribute sums up, or an empty string.
QString momentaryAttribute(const Expression& part) {
    const bool isOfEntity = part.form == Expression::Form::Attribute && part.children.size() == 1;
    const QString entity = isOfEntity ? entityWord(part.children.front()) : QString();
    switch (entity.isEmpty() ? Kind::None : infoOf(part.sna).kind) {
    case Kind::Queue: return attributeText("Q", entity);
    case Kind::Facility: return attributeText("F", entity);
    case Kind::Storage: return attributeText("S", entity);
    case Kind::UserChain: return attributeText("CH", entity);
    default: return {};
    }
}

/// The text of a count, or of the mean of a table, if the part of a measure is one of these.
QString gatheringQuantity(const Plan& plan, const Expression& part) {
    if (part.isName())
        return isRunningCount(plan, part) ? part.text : QString();
    const QString entity = part.children.size() == 1 ? entityWord(part.children.front()) : QString();
    if (entity.isEmpty() || part.form != Expression::Form::Attribute)
        return {};
    if (infoOf(part.sna).kind == Kind::Table)
        return attributeText(part.sna == Sna::Tc ? "TC" : "TB", entity);
    const bool isUsual = part.cell == Cell::Default || part.cell == Cell::Full;
    return isRunningCount(plan, part) && isUsual ? attributeText(part.sna == Sna::N ? "N" : "X", entity)
                                                 : QString();
}

bool sumsUpRun(const Expression& part) {
    using enum Sna;
    constexpr std::array kSummaries{Fc, Fr, Ft, Sc, Sm, Sa, Sr, St, Qm, Qc, Qz, Qa, Qt, Qx, Cm, Cc, Ca, Ct};
    return std::ranges::any_of(kSummaries, [&](Sna sna) { return part.isAttribute(sna); });
}

bool isSteadyFrom(std::size_t first, const std::vector<Trace>& traces, Course Trace::* course) {
    std::vector<std::vector<double>> runs;
    runs.reserve(traces.size());
    for (const Trace& trace : traces)
        runs.push_back((trace.*course).means(first));
    return areSteady(runs);
}

/// Near the start the window shrinks, so that it stays centred.
std::vector<double> welchAverage(const std::vector<double>& means) {
    std::vector<double> smoothed;
    for (std::size_t at = 0; at + kWelchWindow < means.size(); ++at) {
        const auto reach = static_cast<std::ptrdiff_t>(std::min(at, kWelchWindow));
        const auto centre = means.begin() + static_cast<std::ptrdiff_t>(at);
        smoothed.push_back(std::accumulate(centre - reach, centre + reach + 1, 0.0) /
                           static_cast<double>(2 * reach + 1));
    }
    return smoothed;
}

/// Up to two significant digits.
double roundedUp(double time) {
    const double unit = std::pow(10, std::floor(std::log10(time)) - 1);
    return figureText(std::ceil(time / unit - 1e-9) * unit).toDouble();
}

/// MSER (see statistics.h) proposes how much of the run to drop, and the replications must then show that
/// what follows it is steady. A busy server looks steady while its queue grows, so the number of transactions
/// in the model must be steady too.
void suggest(WarmupStudy& study, const std::vector<Trace>& traces, double width) {
    const std::optional<std::size_t> dropped = truncationPoint(study.means);
    if (!dropped || study.overload)
        return;
    const auto first = static_cast<std::size_t>(study.times[*dropped] / width);
    if (!isSteadyFrom(first, traces, &Trace::quantity))
        return;
    Course transactions;
    for (const Trace& trace : traces)
        transactions.add(trace.transactions);
    const std::size_t filled = truncationPoint(transactions.means()).value_or(kStretches / 2);
    study.onlyTransactionsDrift = !isSteadyFrom(filled, traces, &Trace::transactions);
    if (!study.onlyTransactionsDrift)
        study.suggestion = *dropped == 0 ? 0 : roundedUp(study.times[*dropped] - width / 2);
}

} // namespace

QString momentaryQuantity(const Plan& plan, const QString& measure) {
    const ParsedModel& model = plan.translation().parsed;
    QString subject = measure.isEmpty() ? measureCandidates(model).value(0) : measure;
    if (subject.isEmpty())
        throw ExperimentError{say("experiment", "There is nothing to plot.\nGive the experiment a measure.")};
    std::vector<Diagnostic> diagnostics;
    const Expression expression = parseExpression(subject, model.dialect, diagnostics);
    QStringList contents;
    QStringList gathering;
    std::set<const Expression*> seen;
    for (std::vector<const Expression*> formulas{&expression}; !formulas.empty();) {
        const Expression* formula = formulas.back();
        formulas.pop_back();
        forEachPart(*formula, [&](const Expression& part) {
            if (&part == &expression || sumsUpRun(part))
                contents << momentaryAttribute(part);
            gathering << gatheringQuantity(plan, part);
            if (const Expression* inner = plan.flow().formulaOf(part);
                inner != nullptr && seen.insert(inner).second) {
                formulas.push_back(inner);
            }
        });
    }
    contents.removeAll(QString());
    contents.removeDuplicates();
    gathering.removeAll(QString());
    return contents.isEmpty() ? gathering.value(0, subject) : contents.join('+');
}

std::optional<WarmupStudy> studyWarmup(const Plan& plan, int point, const QString& expression,
                                       const std::atomic<bool>& isCancelled, int jobs) {
    WarmupStudy study{.expression = expression,
                      .overload = overloadOf(plan, plan.experiment().valuesAt(point))};
    // A first run tells how long a run is, in model time and in ticks.
    Simulation pilot = simulationOf(plan, point, 0, false);
    double length = 0;
    study.failure = runToEnd(pilot, plan, isCancelled, [&](bool hasFinishedStart) {
        length = hasFinishedStart || pilot.terminationCount() > 0 ? pilot.clock() : length;
        return kSamplesPerRun;
    });
    const double width = length / kStretches;
    // With an odd number of ticks between samples, they are less likely to find a transaction in the same
    // block every time.
    const std::uint64_t slice = (pilot.ticks() / kSamplesPerRun) | 1U;

    std::vector<Trace> traces;
    const int plotted = std::min(plan.experiment().replications, kMaxStudiedReplications);
    for (int index = 0; width > 0 && index < std::max(plotted, kLeastJudgedReplications); ++index)
        traces.push_back({.index = index});
    WorkerPool pool(jobs);
    QtConcurrent::map(&pool, traces, [&](Trace& trace) {
        record(trace, plan, point, expression, width, slice, isCancelled);
    }).waitForFinished();
    if (isCancelled)
        return {};

    Course sum;
    for (const Trace& trace : std::span(traces).first(std::min<std::size_t>(traces.size(), plotted))) {
        if (!trace.failure.isEmpty()) {
            study.failure = study.failure.isEmpty() ? trace.failure : study.failure;
            continue;
        }
        ++study.replications;
        sum.add(trace.quantity);
    }
    for (std::size_t stretch = 0; stretch < kStretches; ++stretch) {
        if (sum.spans[stretch] > 0) {
            study.times.push_back((static_cast<double>(stretch) + 0.5) * width);
            study.means.push_back(sum.areas[stretch] / sum.spans[stretch]);
        }
    }
    study.smoothed = welchAverage(study.means);
    std::erase_if(traces, [](const Trace& trace) { return !trace.failure.isEmpty(); });
    suggest(study, traces, width);
    return study;
}

QString warmupCsv(const WarmupStudy& study) {
    QString text = csvLine({"time", "mean", "smoothed"});
    for (std::size_t at = 0; at < study.times.size(); ++at) {
        text += csvLine({figureText(study.times[at]), figureText(study.means[at]),
                         at < study.smoothed.size() ? figureText(study.smoothed[at]) : QString()});
    }
    return text;
}

QString warmupText(const WarmupStudy& study) {
    Message verdict =
        say("experiment", "%1 is still drifting half way through the run. Make the run longer, or "
                          "check whether the system is overloaded.")
            .arg(study.expression);
    if (study.times.empty()) {
        verdict = say("experiment", "No run gave values of %1 over time.").arg(study.expression);
    } else if (study.overload) {
        verdict =
            say("experiment", "The system is overloaded, with a load of %1: its queue is still drifting "
                              "upwards however long the run is, and no warm-up helps.")
                .arg(figureText(*study.overload, 4));
    } else if (study.onlyTransactionsDrift) {
        verdict = say("experiment",
                      "%1 looks level, but the number of transactions in the model is still drifting. "
                      "Make the run longer, or check whether the system is overloaded.")
                      .arg(study.expression);
    } else if (study.suggestion == 0.0) {
        verdict =
            say("experiment", "%1 is steady from the start, so no warm-up is needed.").arg(study.expression);
    } else if (study.suggestion) {
        verdict = say("experiment", "%1 settles by time %2: that is the suggested warm-up.")
                      .arg(study.expression)
                      .arg(*study.suggestion);
    }
    if (study.failure.isEmpty())
        return causeOf(verdict);
    return causeOf(verdict) + ' ' +
           causeOf(say("experiment", "Runs that stopped abnormally are left out. %1").arg(study.failure));
}

} // namespace gpss
