#include "ui/editor/find_bar.h"

#include "ui/editor/code_view.h"
#include "ui/editor/text_edits.h"
#include "ui/kit/retranslation.h"
#include "ui/model/model_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include <algorithm>
#include <ranges>

namespace gpss::ui {

FindBar::FindBar(CodeView* view, QWidget* parent)
    : InlineBar(view, parent), view_(view), sought_(new QLineEdit(this)), replacement_(new QLineEdit(this)),
      matchCase_(addButton()), wholeWords_(addButton()), previous_(addButton()), next_(addButton()),
      replace_(addButton()), replaceAll_(addButton()), count_(new QLabel(this)) {
    matchCase_->setText("Aa");
    wholeWords_->setText("|ab|");
    previous_->setText("↑");
    next_->setText("↓");
    auto* findTools = new QHBoxLayout;
    for (QWidget* tool :
         std::initializer_list<QWidget*>{matchCase_, wholeWords_, previous_, next_, count_, closeButton()})
        findTools->addWidget(tool, tool == count_ ? 1 : 0);
    auto* replaceTools = new QHBoxLayout;
    replaceTools->addWidget(replace_);
    replaceTools->addWidget(replaceAll_);
    replaceTools->addStretch();
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->setSpacing(3);
    layout->addWidget(sought_, 0, 0);
    layout->addLayout(findTools, 0, 1);
    layout->addWidget(replacement_, 1, 0);
    layout->addLayout(replaceTools, 1, 1);
    layout->setColumnStretch(0, 1);

    const auto searchAnew = [this] { find(Direction::Here); };
    for (QToolButton* option : {matchCase_, wholeWords_}) {
        option->setCheckable(true);
        connect(option, &QToolButton::toggled, this, searchAnew);
    }
    connect(sought_, &QLineEdit::textEdited, this, searchAnew);
    connect(previous_, &QToolButton::clicked, this, &FindBar::findPrevious);
    connect(next_, &QToolButton::clicked, this, &FindBar::findNext);
    connect(replace_, &QToolButton::clicked, this, &FindBar::replaceOne);
    connect(replaceAll_, &QToolButton::clicked, this, &FindBar::replaceAll);
    connect(view, &CodeView::textChanged, count_, &QLabel::clear);
    keepTranslated(this, [this] { retranslate(); });
}

void FindBar::retranslate() {
    const auto name = [](QWidget* widget, const QString& text) {
        widget->setAccessibleName(text);
        widget->setToolTip(text);
    };
    name(matchCase_, tr("Match case"));
    name(wholeWords_, tr("Whole words"));
    name(previous_, tr("Previous match"));
    name(next_, tr("Next match"));
    sought_->setAccessibleName(tr("Find"));
    sought_->setPlaceholderText(tr("Find"));
    replacement_->setAccessibleName(tr("Replace with"));
    replacement_->setPlaceholderText(tr("Replace with"));
    replace_->setText(tr("Replace"));
    replaceAll_->setText(tr("Replace All"));
    count_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("No matches")));
}

void FindBar::open(bool withReplace) {
    const QString selected = view_->textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        sought_->setText(selected);
    for (QWidget* part : std::initializer_list<QWidget*>{replacement_, replace_, replaceAll_})
        part->setVisible(withReplace);
    show();
    view_->setSearch(pattern());
    showCount();
    sought_->selectAll();
    sought_->setFocus();
}

void FindBar::hideEvent(QHideEvent* /*event*/) {
    view_->setSearch({});
}

void FindBar::showEvent(QShowEvent* /*event*/) {
    view_->setSearch(pattern());
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        InlineBar::keyPressEvent(event);
    else if (auto* button = qobject_cast<QToolButton*>(focusWidget()))
        button->click();
    else if (focusWidget() == replacement_)
        replaceOne();
    else
        find(event->modifiers().testFlag(Qt::ShiftModifier) ? Direction::Backwards : Direction::Forwards);
}

QRegularExpression FindBar::pattern() const {
    QString text = QRegularExpression::escape(sought_->text());
    if (wholeWords_->isChecked() && !text.isEmpty())
        text = "(?<!\\w)" + text + "(?!\\w)";
    QRegularExpression::PatternOptions options = QRegularExpression::UseUnicodePropertiesOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !matchCase_->isChecked());
    return QRegularExpression(text, options);
}

QList<int> FindBar::matches() const {
    QList<int> positions;
    if (sought_->text().isEmpty())
        return positions;
    for (const QRegularExpressionMatch& match : pattern().globalMatch(exactText(*view_->document())))
        positions << static_cast<int>(match.capturedStart());
    return positions;
}

void FindBar::find(Direction direction) {
    if (sought_->text().isEmpty() && direction != Direction::Here)
        return open(false);
    show();
    view_->setSearch(pattern());
    const QList<int> positions = matches();
    const QTextCursor cursor = view_->textCursor();
    const int from = direction == Direction::Forwards ? cursor.selectionEnd() : cursor.selectionStart();
    const qsizetype next = std::ranges::lower_bound(positions, from) - positions.begin();
    if (!positions.isEmpty())
        select(positions[(next + positions.size() - (direction == Direction::Backwards ? 1 : 0)) %
                         positions.size()]);
    showCount();
}

void FindBar::select(int position) {
    QTextCursor cursor = view_->textCursor();
    cursor.setPosition(position);
    cursor.setPosition(position + static_cast<int>(sought_->text().size()), QTextCursor::KeepAnchor);
    view_->reveal(cursor.blockNumber() + 1);
    view_->setTextCursor(cursor);
}

void FindBar::showCount() {
    const QList<int> positions = matches();
    const qsizetype current = positions.indexOf(view_->textCursor().selectionStart());
    if (positions.isEmpty())
        count_->setText(sought_->text().isEmpty() ? QString() : tr("No matches"));
    else
        count_->setText(tr("%1 of %2")
                            .arg(current < 0 ? QString("–") : QString::number(current + 1))
                            .arg(positions.size()));
}

void FindBar::replaceOne() {
    QTextCursor cursor = view_->textCursor();
    if (cursor.selectedText().size() == sought_->text().size() && matches().contains(cursor.selectionStart()))
        cursor.insertText(replacement_->text());
    findNext();
}

void FindBar::replaceAll() {
    const QList<int> positions = matches();
    QTextCursor cursor = view_->textCursor();
    cursor.beginEditBlock();
    for (const int position : std::views::reverse(positions))
        replaceRange(cursor, position, sought_->text().size(), replacement_->text());
    cursor.endEditBlock();
    count_->setText(tr("Replaced: %1").arg(positions.size()));
}

} // namespace gpss::ui
