#include "ui/kit/fonts.h"

#include <QTextLayout>

#include <cmath>

namespace gpss::ui {

QFont boldFont(QFont font) {
    font.setBold(true);
    return font;
}

QFont pictureFont() {
    QFont font;
    font.setPixelSize(12);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

double wrapLayout(QTextLayout& layout, double width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    double height = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += std::ceil(line.height());
    }
    layout.endLayout();
    return height;
}

QStringList wrappedLines(const QString& text, const QFont& font, double width) {
    QTextLayout layout(text, font);
    wrapLayout(layout, width);
    QStringList lines;
    for (int index = 0; index < layout.lineCount(); ++index)
        lines << text.mid(layout.lineAt(index).textStart(), layout.lineAt(index).textLength()).trimmed();
    return lines;
}

} // namespace gpss::ui
