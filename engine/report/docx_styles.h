#pragma once

// The parts of a Word document that do not depend on its content. Lengths are in twips, 1/1440 inch.
// Word refuses a file in which the children of an element are out of the schema's order (ECMA-376, part 1).

#include <QByteArray>

namespace gpss {

inline constexpr const char* kWordNamespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";

inline constexpr int kTwipsInPixel = 15;
/// A letter of the Listing style.
inline constexpr int kListingLetterTwips = 108;

QByteArray wordStyles();
QByteArray wordSettings();

} // namespace gpss
