#pragma once

// What a report says about its model, in plain words. A finding must never mislead, so each one is made only
// where the model's flow shows what a figure means. docs/results.md lists the rules.

#include "engine/report/report.h"
#include "engine/source/message.h"

#include <QString>

namespace gpss {

struct ParsedModel;

struct Finding {
    enum class Type : std::uint8_t {
        Growing,    ///< figure: the transactions that were waiting at the end
        TooShort,   ///< figure: the entries on which the results rest
        Bottleneck, ///< figure: its utilisation
        Busiest,    ///< the same, for a server that cannot be called the bottleneck
        Wait,       ///< figure: the mean wait
        Loss,       ///< figure: the share of the arrivals
    };

    Type type = Type::Busiest;
    Message message;
    double figure = 0;
    /// The row of the report that shows it: see ReportSection::key and ReportLine::number.
    QString section;
    std::int64_t number = 0;
    int block = 0;          ///< the number of the block that it is about
    std::string table = {}; ///< the QTABLE that holds the waits, if there is one

    /// Whether it casts doubt on the other figures.
    [[nodiscard]] bool isWarning() const { return type == Type::Growing || type == Type::TooShort; }
};

/// The warnings come first. `report` is a standard report of a run of `model`.
std::vector<Finding> findingsOf(const ParsedModel& model, const Report& report);

} // namespace gpss
