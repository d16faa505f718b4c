#include "ui/results/report_texts.h"

#include "engine/report/writers.h"
#include "ui/kit/platform.h"
#include "ui/kit/run_colours.h"
#include "ui/results/report_tables.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSet>
#include <QTextBlock>

namespace gpss::ui {
namespace {

void showMarked(QPlainTextEdit& view, const QString& name, QStringList lines, const QStringList& others) {
    constexpr qsizetype kMostTinted = 2000;
    const QSet<QString> shared(others.begin(), others.end());
    for (QString& line : lines)
        line.prepend(shared.contains(line) || line.isEmpty() ? QStringLiteral("  ") : QStringLiteral("≠ "));
    view.setPlainText("  " + name + u'\n' + lines.join(u'\n'));

    QTextCharFormat tint;
    tint.setBackground(differenceColour(view.palette()));
    tint.setProperty(QTextFormat::FullWidthSelection, true);
    QList<QTextEdit::ExtraSelection> tinted;
    for (QTextBlock line = view.document()->begin(); line.isValid() && tinted.size() < kMostTinted;
         line = line.next())
        if (line.text().startsWith(u'≠'))
            tinted.append({QTextCursor(line), tint});
    view.setExtraSelections(tinted);
}

} // namespace

ReportTexts::ReportTexts(QWidget* parent) : QWidget(parent) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QPlainTextEdit*& text : texts_) {
        text = new QPlainTextEdit;
        text->setReadOnly(true);
        text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
        text->setFrameShape(QFrame::NoFrame);
        text->setLineWrapMode(QPlainTextEdit::NoWrap);
        text->setFont(fixedFont());
        layout->addWidget(text);
    }
    for (const auto bar : {&QPlainTextEdit::verticalScrollBar, &QPlainTextEdit::horizontalScrollBar}) {
        for (const std::size_t side : {0U, 1U}) {
            QScrollBar* moved = (texts_[side]->*bar)();
            QScrollBar* follower = (texts_[1 - side]->*bar)();
            connect(moved, &QScrollBar::valueChanged, this, [this, moved, follower](int value) {
                // When the shorter text has been scrolled to its end, the longer text can still scroll on.
                if (!texts_[1]->isHidden() && (value < moved->maximum() || value > follower->value()))
                    follower->setValue(value);
            });
        }
    }
    setFocusProxy(texts_[0]);
}

void ReportTexts::showRuns(const KeptRun& run, const KeptRun* other) {
    texts_[1]->setVisible(other != nullptr);
    if (other == nullptr) {
        texts_[0]->setExtraSelections({});
        texts_[0]->setPlainText(writeReport(run.report));
        texts_[0]->setAccessibleName(tr("Text of the report"));
        texts_[1]->clear();
        return;
    }
    const bool otherIsEarlier = other->number < run.number;
    const std::array runs{otherIsEarlier ? other : &run, otherIsEarlier ? &run : other};
    const std::array lines{writeReport(runs[0]->report).split(u'\n'),
                           writeReport(runs[1]->report).split(u'\n')};
    for (const std::size_t side : {0U, 1U}) {
        showMarked(*texts_[side], runs[side]->name(), lines[side], lines[1 - side]);
        texts_[side]->setAccessibleName(tr("Text of the report") + ": " + runs[side]->name());
    }
}

} // namespace gpss::ui
