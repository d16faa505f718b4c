#pragma once

// A statement's fields for a listing.

#include "engine/language/syntax.h"

#include <QStringList>

namespace gpss {

inline QString numberTextOf(const Statement& statement) {
    return statement.blockNumber > 0 ? QString::number(statement.blockNumber) : QString();
}

/// With its condition, as in `GATE NU`.
inline QString verbTextOf(const Statement& statement) {
    std::string verb(statement.info().name);
    if (statement.condition != Condition::None)
        verb += ' ' + std::string(infoOf(statement.condition).name);
    return QString::fromStdString(verb);
}

inline QString operandsTextOf(const Statement& statement) {
    QStringList operands;
    for (const Operand& operand : statement.operands)
        operands << operand.text;
    return operands.join(',');
}

} // namespace gpss
