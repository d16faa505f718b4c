#pragma once

#include <QFont>
#include <QFontMetricsF>
#include <QRectF>
#include <QStringList>

#include <cstdint>
#include <vector>

namespace gpss::ui {

enum class TextRole : std::uint8_t { Verb, Operand, Number, Label, Comment, Caption, Heading };

/// One line of text, which fills its box.
struct DiagramText {
    QRectF box;
    QString text;
    TextRole role = TextRole::Operand;
};

inline constexpr double kLineHeight = 14;

/// Sized in the diagram's own units and unhinted, so that a text has one width at any zoom and on paper.
QFont fontOf(TextRole role);

/// Measures the diagram's texts. Not to be shared between threads.
class Lettering {
public:
    Lettering();

    double width(const QString& text, TextRole role);
    /// Breaks the text into at most `mostLines` lines; an ellipsis stands for what is left out.
    QStringList wrap(const QString& text, TextRole role, double maxWidth, int mostLines);
    /// A line, cut to `maxWidth`, whose box has its top left corner at the origin.
    DiagramText line(const QString& text, TextRole role, double maxWidth);

private:
    double advance(QChar character, TextRole role);

    std::vector<QFontMetricsF> metrics_;
    std::vector<std::vector<float>> advances_; ///< by role and character; negative if not yet measured
};

} // namespace gpss::ui
