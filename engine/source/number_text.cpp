#include "engine/source/number_text.h"

#include "engine/source/message.h"

#include <QLocale>

#include <fmt/format.h>

#include <cmath>

namespace gpss {
namespace {

std::string withSignificantDigits(double value, int digits) {
    return fmt::format("{:.{}g}", value + 0.0, digits); // Adding 0 turns -0 into 0.
}

} // namespace

std::string shortNumber(double value) {
    return withSignificantDigits(value, 10);
}

QString figureText(double value, int digits) {
    return QString::fromStdString(withSignificantDigits(value, digits));
}

QString roundedText(double value) {
    return figureText(QString::number(value, 'g', 5).toDouble());
}

QString shortFigure(double value) {
    const double size = std::abs(value);
    return size >= 1000 && size < 1e12 ? QString::number(value, 'f', 0) : figureText(value, 4);
}

QString exactText(double value) {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

QString clockText(double time) {
    if (time != 0 && std::abs(time) < 0.1)
        return QString::number(time, 'g', 3);
    QString text = QString::number(time + 0.0, 'f', 3);
    while (text.endsWith('0'))
        text.chop(1);
    if (text.endsWith('.'))
        text.chop(1);
    return text;
}

QString countText(std::uint64_t count) {
    QString text = QString::number(count);
    for (qsizetype at = text.size() - 3; at > 0 && count >= 10'000; at -= 3)
        text.insert(at, QChar::Nbsp);
    return text;
}

QString compactCount(std::int64_t count) {
    if (count < 1'000'000)
        return QString::number(count);
    const bool millions = count < 1'000'000'000;
    return QString::number(static_cast<double>(count) / (millions ? 1e6 : 1e9), 'f', 1) +
           (millions ? u'M' : u'G');
}

QString compactMean(double mean) {
    return QString::number(mean, 'f', mean < 100 ? 1 : 0);
}

std::optional<double> finiteNumberIn(const QString& text) {
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace gpss
