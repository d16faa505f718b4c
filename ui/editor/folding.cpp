#include "ui/editor/folding.h"

#include "ui/editor/line_facts.h"

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>

#include <algorithm>

namespace gpss::ui {
namespace {

void setLineShown(QTextBlock line, bool isShown) {
    line.setVisible(isShown);
    // The scroll bar counts these lines. The editor never wraps, so a visible one takes one row.
    line.setLineCount(isShown ? 1 : 0);
}

void hideBelow(const QTextBlock& firstLine) {
    QTextBlock line = firstLine.next();
    for (int left = LineFacts::of(firstLine).linesInFold; left > 0 && line.isValid(); --left) {
        setLineShown(line, false);
        line = line.next();
    }
}

/// Shows the whole run of hidden lines that `line` is in. Returns whether it was hidden.
bool showRunOf(QTextBlock line) {
    if (!line.isValid() || line.isVisible())
        return false;
    while (line.previous().isValid() && !line.previous().isVisible())
        line = line.previous();
    for (; line.isValid() && !line.isVisible(); line = line.next())
        setLineShown(line, true);
    return true;
}

} // namespace

Folding::Folding(QTextDocument& document) : document_(document) {
    connect(&document, &QTextDocument::contentsChange, this,
            [this](int position, int /*removed*/, int added) { openAroundEdit(position, added); });
}

void Folding::learnFrom(const std::vector<Section>& outline) {
    for (const Section& section : outline) {
        const QTextBlock line = document_.findBlockByNumber(section.span.line - 1);
        if (auto* facts = static_cast<LineFacts*>(line.userData());
            facts != nullptr && section.span.file == 0)
            facts->linesInFold = std::max(facts->linesInFold, section.lastLine - section.span.line);
    }
}

bool Folding::canFold(const QTextBlock& line) {
    return LineFacts::of(line).linesInFold > 0;
}

bool Folding::isFolded(const QTextBlock& line) {
    const QTextBlock next = line.next();
    return next.isValid() && !next.isVisible();
}

int Folding::hiddenBelow(const QTextBlock& line) {
    int count = 0;
    for (QTextBlock above = line; isFolded(above); above = above.next())
        ++count;
    return count;
}

QTextBlock Folding::startOfSection(const QTextBlock& line) {
    QTextBlock start = line;
    for (int distance = 0; start.isValid(); start = start.previous(), ++distance) {
        if (LineFacts::of(start).linesInFold >= std::max(1, distance))
            break;
    }
    return start;
}

bool Folding::hasFolds() const {
    return document_.lineCount() < document_.blockCount();
}

void Folding::toggle(const QTextBlock& firstLine) {
    if (!showRunOf(firstLine.next()))
        hideBelow(firstLine);
    announce();
}

void Folding::foldAll() {
    for (QTextBlock line = document_.begin(); line.isValid(); line = line.next())
        hideBelow(line);
    announce();
}

void Folding::unfoldAll() {
    for (QTextBlock line = document_.begin(); line.isValid(); line = line.next())
        setLineShown(line, true);
    announce();
}

void Folding::show(const QTextBlock& line) {
    if (showRunOf(line))
        announce();
}

/// An edit must not change text unseen, or part a fold from its first line.
void Folding::openAroundEdit(int position, int added) {
    bool hasOpened = false;
    for (QTextBlock line = document_.findBlock(position);
         line.isValid() && line.position() <= position + added; line = line.next()) {
        hasOpened = showRunOf(line) || hasOpened;
        hasOpened = showRunOf(line.next()) || hasOpened;
    }
    if (hasOpened)
        announce();
}

void Folding::announce() {
    QAbstractTextDocumentLayout* layout = document_.documentLayout();
    emit layout->documentSizeChanged(layout->documentSize());
    emit changed();
}

} // namespace gpss::ui
