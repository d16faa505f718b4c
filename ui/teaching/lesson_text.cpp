#include "ui/teaching/lesson_text.h"

#include <QEvent>
#include <QTextBlock>

namespace gpss::ui {

LessonText::LessonText(QWidget* parent) : QTextBrowser(parent) {
    setOpenLinks(false);
    setTabChangesFocus(true);
}

void LessonText::setPage(const QString& markdown) {
    markdown_ = markdown;
    QTextDocument* page = document();
    page->setDefaultFont(font());
    page->setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});

    // Qt gives code the size of the system's fixed font, which is too small for a lecture hall.
    std::vector<std::pair<int, int>> stretches;
    for (QTextBlock block = page->begin(); block.isValid(); block = block.next()) {
        for (auto piece = block.begin(); !piece.atEnd(); ++piece)
            if (piece.fragment().charFormat().hasProperty(QTextFormat::FontPointSize))
                stretches.emplace_back(piece.fragment().position(), piece.fragment().length());
    }
    QTextCharFormat size;
    size.setFontPointSize(fontInfo().pointSizeF());
    for (const auto& [start, length] : stretches) {
        QTextCursor cursor(page);
        cursor.setPosition(start);
        cursor.setPosition(start + length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(size);
    }
    moveCursor(QTextCursor::Start);
}

void LessonText::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        setPage(markdown_);
}

} // namespace gpss::ui
