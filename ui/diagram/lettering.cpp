#include "ui/diagram/lettering.h"

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr int kRoleCount = static_cast<int>(TextRole::Heading) + 1;
/// Latin, Greek and Cyrillic letters have a width of their own, whatever stands beside them.
constexpr char16_t kSimpleScriptsEnd = 0x530;

} // namespace

QFont fontOf(TextRole role) {
    QFont font;
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setKerning(false);
    font.setPixelSize(role == TextRole::Heading                                                         ? 12
                      : role == TextRole::Caption || role == TextRole::Verb || role == TextRole::Number ? 10
                                                                                                        : 11);
    font.setBold(role == TextRole::Verb || role == TextRole::Label || role == TextRole::Heading);
    font.setItalic(role == TextRole::Comment);
    return font;
}

Lettering::Lettering() : advances_(kRoleCount, std::vector<float>(kSimpleScriptsEnd, -1)) {
    for (int role = 0; role < kRoleCount; ++role)
        metrics_.emplace_back(fontOf(static_cast<TextRole>(role)));
}

double Lettering::advance(QChar character, TextRole role) {
    const auto index = static_cast<std::size_t>(role);
    if (character.unicode() >= kSimpleScriptsEnd)
        return metrics_[index].horizontalAdvance(character);
    float& known = advances_[index][character.unicode()];
    if (known < 0)
        known = static_cast<float>(metrics_[index].horizontalAdvance(character));
    return known;
}

double Lettering::width(const QString& text, TextRole role) {
    double sum = 0;
    for (const QChar character : text) {
        if (character.unicode() >= kSimpleScriptsEnd)
            return metrics_[static_cast<std::size_t>(role)].horizontalAdvance(text);
        sum += advance(character, role);
    }
    return sum;
}

QStringList Lettering::wrap(const QString& text, TextRole role, double maxWidth, int mostLines) {
    const QStringView breaks = role == TextRole::Operand ? QStringView(u" ,(+-/#") : QStringView(u" ,_");
    QStringList lines;
    qsizetype start = 0;
    while (start < text.size()) {
        qsizetype end = start;
        qsizetype lastBreak = start;
        for (double used = 0; end < text.size(); ++end) {
            used += advance(text[end], role);
            if (used > maxWidth && end > start && !text[end].isLowSurrogate())
                break;
            if (breaks.contains(text[end]))
                lastBreak = end + 1;
        }
        if (end < text.size() && lines.size() + 1 == mostLines) {
            const qsizetype kept = std::max<qsizetype>(end - start - 2, 1);
            lines.append(text.mid(start, text[start + kept - 1].isHighSurrogate() ? kept + 1 : kept) + u'…');
            break;
        }
        if (end < text.size() && text[end] != u' ' && lastBreak > start)
            end = lastBreak;
        lines.append(text.mid(start, end - start).trimmed());
        for (start = end; start < text.size() && text[start] == u' ';)
            ++start;
    }
    return lines;
}

DiagramText Lettering::line(const QString& text, TextRole role, double maxWidth) {
    const QString shown = wrap(text, role, maxWidth, 1).value(0);
    return {QRectF(0, 0, width(shown, role), kLineHeight), shown, role};
}

} // namespace gpss::ui
