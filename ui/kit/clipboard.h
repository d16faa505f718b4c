#pragma once

#include <QList>
#include <QStringList>

namespace gpss::ui {

/// Puts a table on the clipboard, both with tabs and as HTML, for a spreadsheet or a word processor.
/// A cell that a spreadsheet would take for a formula gets a leading apostrophe.
void copyTable(const QStringList& headings, const QList<QStringList>& rows);

} // namespace gpss::ui
