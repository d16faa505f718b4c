#include "engine/experiment/shards.h"

#include "engine/experiment/experiment_file.h"
#include "engine/source/message_text.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStringDecoder>

namespace gpss {
namespace {

constexpr auto kShardFormat = "gpss-shard";
/// Qt's JSON reader cannot take a larger file.
constexpr qint64 kMaxShardFileBytes = qint64{1} << 30;

[[noreturn]] void refuseShard(const QString& source) {
    throw ExperimentError{say("experiment", "%1 is not the whole output of \"gpss sweep --shard\".\nRun that "
                                            "shard again, and keep its standard output only.")
                              .arg(source)};
}

QStringList stringsIn(const QJsonValue& array) {
    return array.toVariant().toStringList();
}

/// A note or a warning is written only where it would change what the results say.
QJsonObject replicationJson(const Replication& replication, QStringList& writtenNotes,
                            Warnings& writtenWarnings) {
    QJsonObject object{{"point", replication.point}, {"index", replication.index}};
    QStringList notes = replication.notes;
    notes.removeIf([&](const QString& note) { return writtenNotes.contains(note); });
    if (!notes.isEmpty()) {
        object["notes"] = QJsonArray::fromStringList(notes);
        writtenNotes += notes;
    }
    QJsonObject warnings;
    for (const auto& [code, text] : replication.warnings.asKeyValueRange()) {
        if (const auto written = writtenWarnings.find(code);
            written == writtenWarnings.end() || text < *written) {
            warnings[code] = writtenWarnings[code] = text;
        }
    }
    if (!warnings.isEmpty())
        object["warnings"] = warnings;
    if (replication.hasFailed()) {
        object["failure"] = replication.failure;
        return object;
    }
    QJsonObject values;
    for (const auto& [measure, value] : replication.values.asKeyValueRange())
        values[measure] = value;
    object["values"] = values;
    return object;
}

Replication replicationIn(const QJsonValue& json, const Experiment& experiment, const QString& source) {
    Replication replication{json["point"].toInt(-1),    json["index"].toInt(-1),  {},
                            json["failure"].toString(), stringsIn(json["notes"]), {}};
    const QJsonObject warnings = json["warnings"].toObject();
    for (auto entry = warnings.begin(); entry != warnings.end(); ++entry)
        replication.warnings.insert(entry.key(), entry.value().toString());
    const QJsonObject values = json["values"].toObject();
    bool isSound = replication.point >= 0 && replication.point < experiment.pointCount() &&
                   replication.index >= 0 && replication.index < 2 * kMaxRuns &&
                   replication.hasFailed() != json["values"].isObject();
    for (auto entry = values.begin(); entry != values.end(); ++entry) {
        isSound = isSound && entry.value().isDouble();
        replication.values.insert(entry.key(), entry.value().toDouble());
    }
    if (!isSound)
        refuseShard(source);
    return replication;
}

/// A shard of version 1 does not say which measures are certain.
std::optional<Certainty> certaintyIn(const QJsonObject& shard) {
    if (!shard.contains("certain"))
        return {};
    return Certainty{shard["certain"]["all"].toBool(), stringsIn(shard["certain"]["measures"])};
}

} // namespace

Shard parseShard(const QString& text) {
    const Shard shard{text.section('/', 0, 0).toInt(), text.section('/', 1).toInt()};
    if (shard.number < 1 || shard.number > shard.count || shard.count > kMaxShards) {
        throw ExperimentError{say("experiment",
                                  "\"%1\" names no shard.\nWrite I/N, such as 2/4, with I from 1 to "
                                  "N and N at most %2.")
                                  .arg(text)
                                  .arg(kMaxShards)};
    }
    return shard;
}

QString shardText(const Plan& plan, Shard shard, const Results& results, int unfinished) {
    QJsonArray replications;
    QStringList notes;
    Warnings warnings;
    for (const int point : results.points())
        for (const auto& [index, replication] : results.at(point))
            replications << replicationJson(replication, notes, warnings);
    const QJsonObject certain{{"all", plan.certainty().isTotal},
                              {"measures", QJsonArray::fromStringList(plan.certainty().measures)}};
    const QJsonObject object{
        {"format", kShardFormat}, {"version", kShardVersion}, {"identity", plan.identity()},
        {"shard", shard.number},  {"shards", shard.count},    {"experiment", jsonOf(plan.experiment())},
        {"certain", certain},     {"unfinished", unfinished}, {"replications", replications}};
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)) + '\n';
}

void ShardMerger::addFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw ExperimentError{say("experiment", "%1 cannot be read: %2.").arg(path).arg(file.errorString())};
    if (file.size() > kMaxShardFileBytes)
        throw ExperimentError{say("experiment", "%1 is larger than 1 GB.\nUse more shards.").arg(path)};
    // PowerShell redirects output as UTF-16 with a byte order mark.
    const QByteArray bytes = file.readAll();
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    add(QString(decoder(bytes)).toUtf8(), path);
}

void ShardMerger::add(const QByteArray& text, const QString& source) {
    if (text.trimmed().isEmpty())
        emptySources_ << source;
    for (const QByteArray& line : QByteArray(text).replace('\r', '\n').split('\n'))
        if (!line.trimmed().isEmpty())
            addLine(line, source);
}

void ShardMerger::addLine(const QByteArray& line, const QString& source) {
    const QJsonObject object = QJsonDocument::fromJson(line).object();
    if (object["format"] != kShardFormat)
        refuseShard(source);
    if (object["version"].toInt() > kShardVersion) {
        throw ExperimentError{
            say("experiment", "%1 was written by a newer version.\nUpdate GPSS Workbench.").arg(source)};
    }
    const Shard shard{object["shard"].toInt(), object["shards"].toInt()};
    if (shard.number < 1 || shard.number > shard.count || shard.count > kMaxShards ||
        !object["replications"].isArray()) {
        refuseShard(source);
    }
    if (!results_) {
        results_.emplace(experimentFromJson(object["experiment"].toObject()), certaintyIn(object));
        identity_ = object["identity"].toString();
        firstSource_ = source;
        shardCount_ = shard.count;
    }
    if (object["identity"] != identity_) {
        throw ExperimentError{say("experiment",
                                  "%1 and %2 are shards of different experiments.\nEvery shard needs "
                                  "the same model, options and version of the program.")
                                  .arg(firstSource_)
                                  .arg(source)};
    }
    if (shard.count != shardCount_) {
        throw ExperimentError{say("experiment", "%1 is one of %2 shards, but %3 is one of %4.")
                                  .arg(firstSource_)
                                  .arg(shardCount_)
                                  .arg(source)
                                  .arg(shard.count)};
    }
    // The runs of an interrupted shard are the same as those of its repetition, so both may be given.
    if (const int unfinished = object["unfinished"].toInt(); unfinished > 0) {
        int& least = unfinished_.try_emplace(shard.number, unfinished).first->second;
        least = std::min(least, unfinished);
    } else if (const auto [earlier, isNew] = sources_.emplace(shard.number, source); !isNew) {
        throw ExperimentError{say("experiment", "Shard %1/%2 is given twice: in %3 and in %4.")
                                  .arg(shard.number)
                                  .arg(shard.count)
                                  .arg(earlier->second)
                                  .arg(source)};
    }
    for (const auto& replication : object["replications"].toArray())
        results_->add(replicationIn(replication, results_->experiment(), source));
}

const Results& ShardMerger::results() const {
    if (!results_)
        throw ExperimentError{say("experiment", "There is no shard in %1.").arg(emptySources_.join(", "))};
    QStringList missing;
    for (int number = 1; number <= shardCount_; ++number)
        if (!sources_.contains(number) && !unfinished_.contains(number))
            missing << QString("%1/%2").arg(number).arg(shardCount_);
    if (!missing.isEmpty()) {
        throw ExperimentError{say("experiment", "These shards are missing: %1.\nRun them, and merge again.")
                                  .arg(missing.join(", "))};
    }
    return *results_;
}

QStringList ShardMerger::interruptionNotes() const {
    QStringList notes;
    for (const auto& [number, unfinished] : unfinished_) {
        if (!sources_.contains(number)) {
            notes << causeOf(
                say("experiment",
                    "Shard %1/%2 was interrupted. Replications missing from the results: %3. Run "
                    "that shard again, and merge again.")
                    .arg(number)
                    .arg(shardCount_)
                    .arg(unfinished));
        }
    }
    return notes;
}

} // namespace gpss
