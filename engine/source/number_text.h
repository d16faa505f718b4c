#pragma once

// Numbers as text, for every panel, table and file. The decimal sign is always a point, as in GPSS.

#include <QString>

#include <cstdint>
#include <optional>

namespace gpss {

/// A figure with at most `digits` significant digits and no trailing zeros. It is never "-0".
QString figureText(double value, int digits = 10);
/// An estimate, to five significant digits. Unlike figureText(value, 5), it writes 123460 in full.
QString roundedText(double value);
/// A label on a chart: four significant digits, or a whole number from 1000 on.
QString shortFigure(double value);
/// The shortest text that reads back as the same number, with no exponent.
QString exactText(double value);
/// A time or a statistic of a run: at most three decimals, unless the model counts in much smaller units.
QString clockText(double time);
/// A count, with its digits grouped.
QString countText(std::uint64_t count);
/// A count in at most seven characters, such as 1.2M.
QString compactCount(std::int64_t count);
/// A mean count for a small label: one decimal, or none from 100 on.
QString compactMean(double mean);

/// Nothing unless the whole text is one finite number.
std::optional<double> finiteNumberIn(const QString& text);

} // namespace gpss
