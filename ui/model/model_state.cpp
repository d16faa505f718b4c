#include "ui/model/model_state.h"

#include "engine/experiment/experiment_file.h"

#include <QJsonDocument>

namespace gpss::ui {
namespace {

/// In the order of Breakpoint::Type.
const QStringList kBreakpointNames{"block", "line", "transaction", "condition", "tie"};

QVariantList listOf(const std::vector<Breakpoint>& breakpoints) {
    QVariantList list;
    for (const Breakpoint& breakpoint : breakpoints)
        list << QVariantMap{{"type", kBreakpointNames[static_cast<int>(breakpoint.type)]},
                            {"number", qint64{breakpoint.number}},
                            {"condition", QString::fromStdString(breakpoint.condition)},
                            {"enabled", breakpoint.isEnabled},
                            {"hitCount", qint64{breakpoint.hitCount}}};
    return list;
}

std::vector<Breakpoint> breakpointsOf(const QVariantList& list) {
    std::vector<Breakpoint> breakpoints;
    for (const QVariant& item : list) {
        const QVariantMap map = item.toMap();
        if (map.isEmpty())
            breakpoints.push_back({Breakpoint::Type::Line, item.toInt()});
        else if (const qsizetype type = kBreakpointNames.indexOf(map["type"].toString()); type >= 0)
            breakpoints.push_back({static_cast<Breakpoint::Type>(type), map["number"].toLongLong(),
                                   map["condition"].toString().toStdString(), map["enabled"].toBool(),
                                   std::max<qint64>(1, map["hitCount"].toLongLong())});
    }
    return breakpoints;
}

Experiment storedExperiment(const QString& json) {
    try {
        return experimentFromJson(QJsonDocument::fromJson(json.toUtf8()).object());
    } catch (const ExperimentError&) {
        return {}; // None was stored.
    }
}

} // namespace

QVariantMap ModelState::toMap() const {
    QVariantMap map{{"path", path},      {"title", title}, {"encoding", encoding},
                    {"line", line},      {"plots", plots}, {"breakpoints", listOf(breakpoints)},
                    {"watches", watches}};
    if (dialect)
        map["dialect"] = QString::fromUtf8(rulesOf(*dialect).name);
    if (scheduler)
        map["scheduler"] = QString::fromUtf8(nameOf(*scheduler));
    if (experiment != Experiment())
        map["experiment"] =
            QString::fromUtf8(QJsonDocument(jsonOf(experiment)).toJson(QJsonDocument::Compact));
    return map;
}

ModelState ModelState::fromMap(const QVariantMap& map) {
    return {.path = map["path"].toString(),
            .title = map["title"].toString(),
            .encoding = map["encoding"].toString(),
            .dialect = dialectNamed(map["dialect"].toString().toStdString()),
            .scheduler = schedulerNamed(map["scheduler"].toString().toStdString()),
            .breakpoints = breakpointsOf(map["breakpoints"].toList()),
            .watches = map["watches"].toStringList(),
            .plots = map["plots"].toStringList(),
            .experiment = storedExperiment(map["experiment"].toString()),
            .line = std::max(1, map["line"].toInt())};
}

} // namespace gpss::ui
