#include "engine/experiment/plan.h"

#include "engine/experiment/counters.h"
#include "engine/experiment/experiment_file.h"
#include "engine/experiment/goal.h"
#include "engine/experiment/late_measures.h"
#include "engine/experiment/model_terms.h"
#include "engine/source/message_text.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

bool hasFraction(double value) {
    return value != std::floor(value);
}

/// Whether the model's own text gives the factor a real value.
bool isDefinedAsReal(const ModelAnalysis& analysis, const ValueFlow& flow, const FactorCandidate& factor) {
    const std::vector<Access> accesses = flow.accessesOf(flow.holderNamed(factor.kind, factor.name));
    return std::ranges::any_of(accesses, [&](const Access& access) {
        return access.type == Access::Type::Define &&
               (hasFraction(analysis.constants.valueOf(*access.value).value_or(0)) ||
                hasPart(*access.value,
                        [](const Expression& part) { return part.isNumber() && !part.isInteger; }));
    });
}

} // namespace

Plan::Plan(Experiment experiment, std::shared_ptr<const Translation> translation, ModelOptions options,
           RunSettings limits)
    : experiment_(std::move(experiment)), translation_(std::move(translation)), options_(std::move(options)),
      settings_(std::move(limits)) {
    // Replications run on many threads, and none of them may stop to ask.
    options_.askForFile = nullptr;
    // Each keeps what it writes to itself, so that they cannot disturb one another.
    options_.keepsFilesInMemory = true;
    experiment_.check();
    if (experiment_.goal)
        experiment_.measures = expressionsOf(*experiment_.goal) + experiment_.measures;
    experiment_.measures.removeDuplicates();
    settings_.warmup = experiment_.warmup;
    settings_.warmupCount = experiment_.warmupCount;
    settings_.preferModernGenerator = true;
    resolveFactors();
    checkCommandsAndMeasures();
    followValues();
    checkLimits();
}

// The table shows a utilisation as a fraction, but FR and SR count parts per thousand.
void Plan::checkLimits() {
    for (const Limit& limit : experiment_.goal ? experiment_.goal->limits : std::vector<Limit>()) {
        const std::optional<PlainMeasure> plain =
            plainMeasure(limit.expression, translation_->parsed.dialect);
        if (!plain || (plain->attribute != Sna::Fr && plain->attribute != Sna::Sr) || limit.bound <= 0 ||
            limit.bound >= 1) {
            continue;
        }
        Limit meant = limit;
        meant.bound = figureText(1000 * limit.bound).toDouble();
        const ExperimentError slip{
            say("experiment", "%1 is in parts per thousand.\nFor a share of %2, write %3.")
                .arg(limit.expression)
                .arg(limit.bound)
                .arg(meant.text())};
        // Every point would meet such a lower limit, so nothing in the answer would show the slip.
        if (!limit.isUpper)
            throw ExperimentError(slip);
        notes_ << slip.text().replace('\n', ' ');
    }
}

void Plan::followValues() {
    analysis_ = std::make_shared<const ModelAnalysis>(translation_->parsed);
    flow_ = std::make_shared<const ValueFlow>(translation_->parsed, experiment_);
    for (std::size_t index = 0; index < experiment_.factors.size(); ++index) {
        const FactorCandidate factor = factorNamed(translation_->parsed, experiment_.factors[index].name);
        checkFactorIsRead(*flow_, factor);
        settings_.overrides[index].isReal =
            std::ranges::any_of(experiment_.factors[index].values, hasFraction) ||
            isDefinedAsReal(*analysis_, *flow_, factor);
        if (std::optional<FactorThreat> threat = threatTo(*flow_, factor, index))
            threats_.push_back(std::move(*threat));
        if (const QString note = redefinitionNote(*flow_, factor); !note.isEmpty())
            notes_ << note;
    }
    if (experiment_.hasWarmup()) {
        Counters counters = countersOf(*flow_, experiment_.measures);
        settings_.counters = std::move(counters.all);
        notes_ += counters.notes;
        rates_ = std::move(counters.rates);
    }
    certainty_ = certaintyOf(*flow_, experiment_.measures);
    lateMeasures_ = measuresComputedAfterRun(*flow_, experiment_.measures);
}

void Plan::resolveFactors() {
    settings_.overrides.clear();
    for (const Factor& factor : experiment_.factors) {
        const FactorCandidate found = factorNamed(translation_->parsed, factor.name);
        const std::string name = found.name.toStdString();
        if (std::ranges::any_of(settings_.overrides, [&](const Override& earlier) {
                return earlier.kind == found.kind && earlier.name == name;
            })) {
            throw ExperimentError{say("experiment", "The factor %1 is given twice.").arg(factor.name)};
        }
        const bool isStorage = found.kind == Kind::Storage;
        const bool mustBeWhole = isStorage || rulesOf(translation_->parsed.dialect).integerClock;
        for (const double value : factor.values) {
            if (isStorage && (value < 1 || value > 2e9 || hasFraction(value))) {
                throw ExperimentError{say("experiment", "The storage %1 cannot have a capacity of %2.\nA "
                                                        "capacity is a whole number of 1 or more.")
                                          .arg(factor.name)
                                          .arg(value)};
            }
            if (mustBeWhole && hasFraction(value)) {
                throw ExperimentError{
                    say("experiment", "The factor %1 cannot be %2: this dialect counts in whole numbers.")
                        .arg(factor.name)
                        .arg(value)};
            }
        }
        settings_.overrides.push_back({found.kind, name, 0});
    }
}

void Plan::checkCommandsAndMeasures() const {
    Simulation simulation(translation_->program, settingsFor(0, 0));
    if (!simulation.startsItself() && experiment_.commands.isEmpty()) {
        throw ExperimentError{say("experiment",
                                  "The model has no START, so nothing would run.\nAdd one to the "
                                  "model, or give it as a command of the experiment.")};
    }
    ModelHost host(experiment_.model, options_);
    for (const QString& command : experiment_.commands) {
        const std::vector<Diagnostic> diagnostics = simulation.send(host, command.toStdString());
        if (const Diagnostic* error = firstErrorOf(diagnostics)) {
            throw ExperimentError{say("experiment", "The command \"%1\" cannot be read. %2\n%3")
                                      .arg(command)
                                      .arg(causeOf(error->message))
                                      .arg(adviceOf(error->message))};
        }
    }
    for (const QString& measure : experiment_.measures) {
        checkMeasure(translation_->parsed, measure);
        std::vector<Diagnostic> diagnostics;
        simulation.watch(measure.toStdString(), diagnostics);
        if (const Diagnostic* error = firstErrorOf(diagnostics)) {
            throw ExperimentError{say("experiment", "The measure %1 cannot be read. %2\n%3")
                                      .arg(measure)
                                      .arg(causeOf(error->message))
                                      .arg(adviceOf(error->message))};
        }
    }
}

std::vector<Override> Plan::overridesFor(const std::vector<double>& values) const {
    std::vector<Override> overrides = settings_.overrides;
    for (std::size_t factor = 0; factor < overrides.size(); ++factor)
        overrides[factor].value = values[factor];
    return overrides;
}

RunSettings Plan::settingsFor(int point, int index) const {
    RunSettings settings = settings_;
    settings.replication = static_cast<std::uint64_t>(experiment_.seed) + static_cast<std::uint64_t>(index);
    settings.overrides = overridesFor(experiment_.valuesAt(point));
    return settings;
}

QString Plan::identity() const {
    // Each machine of a cluster may keep the model under another path.
    Experiment portable = experiment_;
    portable.model.clear();
    portable.dialect = translation_->parsed.dialect;
    portable.scheduler = translation_->parsed.scheduler;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QJsonDocument(jsonOf(portable)).toJson());
    hash.addData(QString(GPSS_VERSION " %1 %2 %3")
                     .arg(settings_.entryLimit)
                     .arg(settings_.stallLimit)
                     .arg(settings_.transactionLimit)
                     .toUtf8());
    for (const SourceFile& file : translation_->parsed.files)
        hash.addData(file.text.toUtf8());
    return QString::fromLatin1(hash.result().toHex().left(32));
}

} // namespace gpss
