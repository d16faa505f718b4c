#pragma once

// What a model picks up on its way through a word processor or a printed listing.

#include <QString>

namespace gpss {

/// Drops soft hyphens, and turns „ back into the two commas of which Word made it. Strings and comments stay.
QString withoutWordProcessing(const QString& text);

/// If the text is a listing, with all its lines numbered 1, 2, 3…, puts blanks in place of the numbers and
/// gives the width of their margin. Otherwise it gives 0.
int blankListingNumbers(QString& text);

} // namespace gpss
