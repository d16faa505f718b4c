#include "ui/chains/console_panel.h"

#include "ui/kit/platform.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/run_colours.h"
#include "ui/model/run_log.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace gpss::ui {
namespace {

constexpr qsizetype kLongestJournalLine = 2000;

} // namespace

/// Up and Down go through what was sent before.
class CommandLine : public QLineEdit {
public:
    using QLineEdit::QLineEdit;

    QString take() {
        QString command = text().trimmed();
        if (!command.isEmpty() && (history_.isEmpty() || history_.back() != command))
            history_ << command;
        at_ = history_.size();
        clear();
        return command;
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
            QLineEdit::keyPressEvent(event);
            return;
        }
        if (at_ == history_.size())
            draft_ = text();
        at_ = std::clamp<qsizetype>(at_ + (event->key() == Qt::Key_Up ? -1 : 1), 0, history_.size());
        setText(history_.value(at_, draft_));
    }

private:
    QStringList history_;
    qsizetype at_ = 0;
    QString draft_;
};

struct ConsolePanel::Parts {
    Session* session = nullptr;
    RunLog* log = nullptr;
    QPlainTextEdit* journal = nullptr;
    CommandLine* line = nullptr;
    quint64 written = 0; ///< of RunLog::linesSoFar

    void retranslate() const {
        journal->setAccessibleName(tr("Journal"));
        journal->setPlaceholderText(tr("What SHOW and TRACE print appears here."));
        line->setAccessibleName(tr("Command"));
        line->setPlaceholderText(tr("A command, a block or an expression, such as START 100 or Q$Line"));
    }

    void writeLine(QTextCursor& cursor, const JournalLine& entry) const {
        QTextCharFormat format;
        QString text = entry.text.left(kLongestJournalLine);
        switch (entry.type) {
        case JournalLine::Type::Output: break;
        case JournalLine::Type::Command:
            format.setFontWeight(QFont::Bold);
            text = "> " + text;
            break;
        case JournalLine::Type::Warning:
            format.setForeground(foregroundOf(Tint::Blocked, journal->palette()));
            text = tr("Warning: %1").arg(text);
            break;
        case JournalLine::Type::Error:
            format.setForeground(foregroundOf(Tint::Error, journal->palette()));
            text = tr("Error: %1").arg(text);
            break;
        }
        if (!cursor.atStart())
            cursor.insertBlock();
        cursor.insertText(text, format);
    }

    void write() {
        const std::deque<JournalLine>& lines = log->journal();
        std::size_t unwritten = std::min<std::size_t>(
            log->linesSoFar() - std::exchange(written, log->linesSoFar()), lines.size());
        if (unwritten == 0)
            return;
        QScrollBar* bar = journal->verticalScrollBar();
        const bool follows = bar->value() == bar->maximum() || line->hasFocus();
        QTextCursor cursor(journal->document());
        cursor.movePosition(QTextCursor::End);
        cursor.beginEditBlock();
        for (; unwritten > 0; --unwritten)
            writeLine(cursor, lines[lines.size() - unwritten]);
        cursor.endEditBlock();
        if (follows)
            bar->setValue(bar->maximum());
    }
};

ConsolePanel::ConsolePanel(Session* session, RunLog* log, QWidget* parent)
    : QWidget(parent),
      parts_(std::make_unique<Parts>(Parts{session, log, new QPlainTextEdit(this), new CommandLine(this)})) {
    Parts& parts = *parts_;
    QFont fixed;
    fixed.setFamilies(fixedFont().families());
    fixed.setStyleHint(QFont::Monospace);
    parts.journal->setFont(fixed);
    parts.journal->setReadOnly(true);
    parts.journal->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    parts.journal->setTabChangesFocus(true);
    parts.journal->setMaximumBlockCount(RunLog::kMostJournalLines);
    parts.line->setFont(fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(parts.journal);
    layout->addWidget(parts.line);
    setFocusProxy(parts.line);
    keepTranslated(this, [this] { parts_->retranslate(); });

    connect(parts.line, &QLineEdit::returnPressed, this, [this] {
        const QString command = parts_->line->take();
        if (command.isEmpty())
            return;
        parts_->session->send(command);
        if (!parts_->session->isLoaded())
            parts_->log->addLines(
                {{JournalLine::Type::Error, tr("A command needs a model that has no errors.")}});
    });
    connect(log, &RunLog::journalGrew, this, [this] {
        if (isVisible())
            parts_->write();
    });
    onChange(this, {QEvent::Show}, [this] { parts_->write(); });
    onChange(this, {QEvent::PaletteChange}, [this] {
        parts_->journal->clear();
        parts_->written = 0;
        QMetaObject::invokeMethod(this, [this] { parts_->write(); }, Qt::QueuedConnection);
    });
}

ConsolePanel::~ConsolePanel() = default;

} // namespace gpss::ui
