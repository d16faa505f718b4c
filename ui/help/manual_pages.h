#pragma once

// The pages of the user manual, which are Markdown files under :/manual.

#include <QStringList>

class QPalette;
class QTextDocument;

namespace gpss::ui {

inline constexpr auto kGpssWorldPage = "gpss-world.md";

/// The file names, in the order of reading.
QStringList userManualPages();
QString titleOfManualPage(const QString& page);

/// Fills the document with the page. A link to a file that the program does not carry becomes plain text.
void typesetManualPage(const QString& page, const QPalette& palette, QTextDocument& document);
/// Scales the pictures down to `width`.
void fitPictures(QTextDocument& document, int width);
/// The position of the heading that a link's fragment names, or -1.
int positionOfHeading(const QTextDocument& document, const QString& fragment);

} // namespace gpss::ui
