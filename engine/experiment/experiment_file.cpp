#include "engine/experiment/experiment_file.h"

#include "engine/language/spelling.h"
#include "engine/source/file_output.h"
#include "engine/source/source_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace gpss {
namespace {

constexpr auto kExperimentFormat = "gpss-experiment";

[[noreturn]] void refuseValueOf(const QString& key) {
    throw ExperimentError{
        say("experiment", "The experiment's \"%1\" has a value of the wrong kind.").arg(key)};
}

double numberIn(const QJsonValue& value, const QString& key) {
    if (!value.isDouble())
        refuseValueOf(key);
    return value.toDouble();
}

int wholeIn(const QJsonValue& value, const QString& key) {
    if (numberIn(value, key) != value.toInt())
        refuseValueOf(key);
    return value.toInt();
}

QString textIn(const QJsonValue& value, const QString& key) {
    if (!value.isString())
        refuseValueOf(key);
    return value.toString();
}

QJsonArray arrayIn(const QJsonValue& value, const QString& key) {
    if (!value.isArray())
        refuseValueOf(key);
    return value.toArray();
}

QStringList textsIn(const QJsonValue& value, const QString& key) {
    QStringList texts;
    for (const auto& item : arrayIn(value, key))
        texts << textIn(item, key);
    return texts;
}

template <class Choice>
Choice choiceIn(const std::optional<Choice>& choice, const QString& key) {
    if (!choice)
        refuseValueOf(key);
    return *choice;
}

Factor factorIn(const QJsonValue& value) {
    Factor factor{textIn(value["name"], "name"), {}};
    if (value["values"].isString()) {
        factor.values = parseValues(value["values"].toString());
        return factor;
    }
    for (const auto& level : arrayIn(value["values"], "values"))
        factor.values.push_back(numberIn(level, "values"));
    return factor;
}

[[noreturn]] void refuseKey(const QString& key, const QStringList& known) {
    const QString nearest = nearestWord(key, known);
    throw ExperimentError{
        nearest.isEmpty()
            ? say("experiment", "An experiment has no \"%1\".").arg(key)
            : say("experiment", "An experiment has no \"%1\".\nDid you mean %2?").arg(key).arg(nearest)};
}

Objective goalIn(const QJsonValue& value) {
    const QJsonObject object = value.toObject();
    const QStringList known{"minimise", "maximise", "subject_to", "budget"};
    for (const QString& key : object.keys())
        if (!known.contains(key))
            refuseKey(key, known);
    if (object.contains("minimise") == object.contains("maximise"))
        refuseValueOf("goal");
    const QString aim = object.contains("maximise") ? "maximise" : "minimise";
    Objective goal{textIn(object[aim], aim), aim == "maximise"};
    if (object.contains("subject_to"))
        for (const QString& limit : textsIn(object["subject_to"], "subject_to"))
            goal.limits.push_back(parseLimit(limit));
    if (object.contains("budget"))
        goal.budget = wholeIn(object["budget"], "budget");
    return goal;
}

QJsonObject goalJson(const Objective& goal) {
    QJsonArray limits;
    for (const Limit& limit : goal.limits)
        limits << limit.text();
    return {{goal.isMaximum ? "maximise" : "minimise", goal.expression},
            {"subject_to", limits},
            {"budget", goal.budget}};
}

/// The name of a design, or its rows.
Design designIn(const QJsonValue& value) {
    if (value.isString())
        return parseDesign(value.toString());
    Design design{.type = Design::Type::Listed};
    for (const auto& row : arrayIn(value, "design")) {
        design.rows.emplace_back();
        for (const auto& cell : arrayIn(row, "design"))
            design.rows.back().push_back(numberIn(cell, "design"));
    }
    return design;
}

QJsonValue designJson(const Design& design) {
    if (design.type == Design::Type::Fraction)
        return QString("fraction:%1").arg(design.halvings);
    QJsonArray rows;
    for (const std::vector<double>& row : design.rows) {
        QJsonArray cells;
        for (const double cell : row)
            cells << cell;
        rows << cells;
    }
    return rows;
}

void readEntry(const QString& key, const QJsonValue& value, Experiment& experiment) {
    if (key == "model") {
        experiment.model = textIn(value, key);
    } else if (key == "dialect") {
        experiment.dialect = choiceIn(dialectNamed(textIn(value, key).toStdString()), key);
    } else if (key == "scheduler") {
        experiment.scheduler = choiceIn(schedulerNamed(textIn(value, key).toStdString()), key);
    } else if (key == "generator") {
        if (value != "world" && value != "modern")
            refuseValueOf(key);
        experiment.modernGenerator = value == "modern";
    } else if (key == "factors") {
        for (const auto& item : arrayIn(value, key))
            experiment.factors.push_back(factorIn(item));
    } else if (key == "measures") {
        experiment.measures = textsIn(value, key);
    } else if (key == "commands") {
        experiment.commands = textsIn(value, key);
    } else if (key == "replications") {
        experiment.replications = wholeIn(value, key);
    } else if (key == "precision") {
        experiment.precision = numberIn(value, key);
    } else if (key == "max_replications") {
        experiment.maxReplications = wholeIn(value, key);
    } else if (key == "confidence") {
        experiment.confidence = numberIn(value, key);
    } else if (key == "warmup") {
        experiment.warmup = numberIn(value, key);
    } else if (key == "seed") {
        experiment.seed = wholeIn(value, key);
    } else if (key == "warmup_count") {
        experiment.warmupCount = wholeIn(value, key);
    } else if (key == "design") {
        experiment.design = designIn(value);
    } else if (key == "goal") {
        experiment.goal = goalIn(value);
    } else if (key != "format" && key != "version") {
        refuseKey(key, jsonOf({}).keys() + QStringList{"warmup_count", "design", "goal"});
    }
}

QByteArray utf8TextOf(const QString& path) {
    try {
        return readSource(path).text.toUtf8();
    } catch (const SourceError& error) {
        throw ExperimentError{error.message};
    }
}

/// A newer program's file may hold what this one would drop.
void refuseToReplaceNewer(const QString& path) {
    if (!QFileInfo(path).isFile())
        return;
    const QJsonObject old = QJsonDocument::fromJson(utf8TextOf(path)).object();
    if (const double version = old.value("version").toVariant().toDouble();
        old.value("format") == kExperimentFormat && version > kExperimentVersion) {
        throw ExperimentError{
            say("experiment", "%1 is an experiment of version %2, newer than this program's, so it is left "
                              "as it is.\nSave under another name, or update GPSS Workbench.")
                .arg(path)
                .arg(version)};
    }
}

} // namespace

bool isExperimentFile(const QString& path) {
    return path.endsWith(".json", Qt::CaseInsensitive);
}

QString experimentFileFor(const QString& modelPath) {
    const QFileInfo model(modelPath);
    return model.dir().filePath(model.completeBaseName() + ".experiment.json");
}

QJsonObject jsonOf(const Experiment& experiment) {
    QJsonArray factors;
    for (const Factor& factor : experiment.factors)
        factors << QJsonObject{{"name", factor.name}, {"values", valuesText(factor.values)}};
    const bool hasDesign = experiment.design.type != Design::Type::Full;
    const bool needsVersion2 = experiment.warmupCount > 0 || hasDesign || experiment.goal;
    QJsonObject object{{"format", kExperimentFormat},
                       {"version", needsVersion2 ? 2 : 1},
                       {"model", experiment.model},
                       {"factors", factors},
                       {"measures", QJsonArray::fromStringList(experiment.measures)},
                       {"commands", QJsonArray::fromStringList(experiment.commands)},
                       {"replications", experiment.replications},
                       {"precision", experiment.precision},
                       {"max_replications", experiment.maxReplications},
                       {"confidence", experiment.confidence},
                       {"warmup", experiment.warmup},
                       {"seed", experiment.seed}};
    if (experiment.dialect)
        object["dialect"] = QString::fromStdString(std::string(rulesOf(*experiment.dialect).name));
    if (experiment.scheduler)
        object["scheduler"] = QString::fromStdString(std::string(nameOf(*experiment.scheduler)));
    if (experiment.modernGenerator)
        object["generator"] = *experiment.modernGenerator ? "modern" : "world";
    if (experiment.warmupCount > 0)
        object["warmup_count"] = experiment.warmupCount;
    if (hasDesign)
        object["design"] = designJson(experiment.design);
    if (experiment.goal)
        object["goal"] = goalJson(*experiment.goal);
    return object;
}

Experiment experimentFromJson(const QJsonObject& object) {
    if (object["format"] != kExperimentFormat) {
        throw ExperimentError{say("experiment", R"(This is not an experiment: its "format" is not "%1".)")
                                  .arg(kExperimentFormat)};
    }
    if (const int version = wholeIn(object["version"], "version"); version > kExperimentVersion) {
        throw ExperimentError{say("experiment",
                                  "The experiment is of version %1, and this program reads up to "
                                  "version %2.\nUpdate GPSS Workbench.")
                                  .arg(version)
                                  .arg(kExperimentVersion)};
    }
    Experiment experiment;
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        readEntry(entry.key(), entry.value(), experiment);
    experiment.check();
    return experiment;
}

Experiment readExperiment(const QString& path) {
    const QByteArray text = utf8TextOf(path);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull()) {
        throw ExperimentError{say("experiment", "%1 is not valid JSON at line %2: %3.")
                                  .arg(path)
                                  .arg(text.left(error.offset).count('\n') + 1)
                                  .arg(error.errorString())};
    }
    Experiment experiment = experimentFromJson(document.object());
    if (experiment.model.isEmpty())
        throw ExperimentError{say("experiment", "The experiment names no model.")};
    experiment.model = QDir::cleanPath(QFileInfo(path).dir().filePath(experiment.model.replace('\\', '/')));
    return experiment;
}

void writeExperiment(const QString& path, const Experiment& experiment) {
    experiment.check();
    refuseToReplaceNewer(path);
    QJsonObject object = jsonOf(experiment);
    object["model"] =
        QFileInfo(path).absoluteDir().relativeFilePath(QFileInfo(experiment.model).absoluteFilePath());
    if (std::optional<Message> failure = saveFile(path, QJsonDocument(object).toJson()))
        throw ExperimentError{std::move(*failure)};
}

} // namespace gpss
