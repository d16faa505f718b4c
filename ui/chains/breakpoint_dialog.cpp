#include "ui/chains/breakpoint_dialog.h"

#include "ui/session/session.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>

namespace gpss::ui {
namespace {

class BreakpointDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(BreakpointDialog)

public:
    BreakpointDialog(const Breakpoint& breakpoint, QWidget* parent)
        : QDialog(parent), breakpoint_(breakpoint),
          condition_(new QLineEdit(QString::fromStdString(breakpoint.condition), this)),
          hitCount_(new QSpinBox(this)), isOn_(new QCheckBox(tr("The breakpoint is &on"), this)) {
        setWindowTitle(breakpoint.type == Breakpoint::Type::Line
                           ? tr("Breakpoint on Line %1").arg(breakpoint.number)
                           : tr("Breakpoint"));
        condition_->setPlaceholderText(tr("Always. Or type one, such as Q$Line > 5"));
        condition_->setMinimumWidth(fontMetrics().horizontalAdvance(condition_->placeholderText() + "MM"));
        condition_->setEnabled(breakpoint.type != Breakpoint::Type::Tie);
        hitCount_->setRange(1, std::numeric_limits<int>::max());
        hitCount_->setValue(
            static_cast<int>(std::clamp<std::int64_t>(breakpoint.hitCount, 1, hitCount_->maximum())));
        isOn_->setChecked(breakpoint.isEnabled);
        auto* note = new QLabel(
            tr("A hit counts only if the condition is true. Hits are counted from the beginning of the run."),
            this);
        note->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* form = new QFormLayout(this);
        form->addRow(tr("&Condition:"), condition_);
        form->addRow(tr("Stop from &hit number:"), hitCount_);
        form->addRow(note);
        form->addRow(isOn_);
        form->addRow(buttons);
    }

    [[nodiscard]] Breakpoint edited() const {
        return {.type = breakpoint_.type,
                .number = breakpoint_.number,
                .condition = condition_->text().trimmed().toStdString(),
                .isEnabled = isOn_->isChecked(),
                .hitCount = hitCount_->value()};
    }

private:
    Breakpoint breakpoint_;
    QLineEdit* condition_;
    QSpinBox* hitCount_;
    QCheckBox* isOn_;
};

} // namespace

void editBreakpoint(Session* session, const Breakpoint& breakpoint, QWidget* parent) {
    auto* dialog = new BreakpointDialog(breakpoint, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, session, [session, dialog, breakpoint] {
        std::vector<Breakpoint> all = session->breakpoints();
        if (const auto found = std::ranges::find(all, breakpoint); found != all.end())
            *found = dialog->edited();
        else
            all.push_back(dialog->edited());
        session->setBreakpoints(std::move(all));
    });
    dialog->open();
}

void editLineBreakpoint(Session* session, int line, QWidget* parent) {
    const std::vector<Breakpoint> onLines = session->lineBreakpoints();
    const auto found = std::ranges::find(onLines, line, &Breakpoint::number);
    editBreakpoint(session, found != onLines.end() ? *found : Breakpoint{Breakpoint::Type::Line, line},
                   parent);
}

} // namespace gpss::ui
