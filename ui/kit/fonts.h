#pragma once

#include <QFont>
#include <QStringList>

class QTextLayout;

namespace gpss::ui {

QFont boldFont(QFont font);
/// For the texts of an exported picture. Its widths are the same at every scale.
QFont pictureFont();

/// Breaks the layout's text into lines of this width, at blanks where it can. Returns their height.
double wrapLayout(QTextLayout& layout, double width);
/// The lines that wrapLayout() would make of this text.
QStringList wrappedLines(const QString& text, const QFont& font, double width);

} // namespace gpss::ui
