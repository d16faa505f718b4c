#pragma once

#include "engine/language/parser.h"
#include "ui/diagram/block_text.h"
#include "ui/diagram/sheet.h"

namespace gpss::ui {

inline ParsedModel parsedText(const QString& text) {
    return parse({"model.gps", text});
}

inline Flowchart flowOfText(const QString& text) {
    return flowchartOf(parsedText(text));
}

QString withEdit(QString text, const Span& span, const QString& replacement);

/// Everything that is wrong with a sheet's geometry, in words: an arrow that is slanted, crosses a block
/// or a text, or runs along one with another target; texts or blocks that overlap; a text that leaves
/// its symbol; anything off the sheet.
QStringList faultsOf(const Sheet& sheet);

} // namespace gpss::ui
