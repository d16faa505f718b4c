#pragma once

#include "engine/language/fields.h"
#include "engine/language/syntax.h"

#include <QTextBlock>

namespace gpss::ui {

/// What the last analysis found out about a line. It moves with the line as the text changes.
struct LineFacts : QTextBlockUserData {
    LineKind kind = LineKind::Statement;
    int operandColumn = kDefaultOperandColumn; ///< as the OPERCOL above it has set
    int blockNumber = 0;
    int linesInFold = 0; ///< how many lines below it belong to the section that it starts

    static const LineFacts& of(const QTextBlock& line) {
        static const LineFacts kUnknown;
        return line.userData() != nullptr ? *static_cast<const LineFacts*>(line.userData()) : kUnknown;
    }
};

} // namespace gpss::ui
