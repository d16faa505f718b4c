#include "ui/experiment/goal_box.h"

#include "ui/experiment/form_fields.h"
#include "ui/kit/retranslation.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace gpss::ui {

GoalBox::GoalBox(QWidget* parent)
    : QGroupBox(parent), form_(new QFormLayout(this)), direction_(new QComboBox), expression_(new QComboBox),
      limits_(linesBox(2)), budget_(countBox(kMaxRuns)) {
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->addRow(direction_);
    form_->addRow(" ", expression_);
    form_->addRow(" ", limits_);
    form_->addRow(" ", budget_);
    direction_->setObjectName("direction");
    expression_->setObjectName("goal");
    limits_->setObjectName("limits");
    budget_->setObjectName("budget");
    direction_->addItems({QString(), QString(), QString()});
    expression_->setEditable(true);
    expression_->setInsertPolicy(QComboBox::NoInsert);
    // A completer would turn `X$Cost` into `X$Costs` as the user types.
    expression_->setCompleter(nullptr);
    for (QComboBox* box : {direction_, expression_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(8);
    }
    budget_->setValue(Objective().budget);

    connect(direction_, &QComboBox::currentIndexChanged, this, [this] {
        showFields();
        emit edited();
    });
    connect(direction_, &QComboBox::activated, this, [this] {
        if (hasGoal())
            seek(expression_->currentText(), direction_->currentIndex() == Maximise);
    });
    connect(expression_, &QComboBox::currentTextChanged, this, &GoalBox::edited);
    connect(limits_, &QPlainTextEdit::textChanged, this, &GoalBox::edited);
    connect(budget_, &QSpinBox::valueChanged, this, &GoalBox::edited);
    showFields();
    keepTranslated(this, [this] { retranslate(); });
}

bool GoalBox::hasGoal() const {
    return direction_->currentIndex() != NoGoal;
}

std::optional<Objective> GoalBox::goal() const {
    if (!hasGoal())
        return {};
    Objective wanted{.expression = expression_->currentText().trimmed(),
                     .isMaximum = direction_->currentIndex() == Maximise,
                     .budget = budget_->value()};
    for (const QString& line : linesOf(limits_))
        wanted.limits.push_back(parseLimit(line));
    return wanted;
}

void GoalBox::setGoal(const std::optional<Objective>& goal) {
    const Objective shown = goal.value_or(Objective());
    QStringList lines;
    for (const Limit& limit : shown.limits)
        lines << limit.text();
    expression_->setEditText(shown.expression);
    limits_->setPlainText(lines.join('\n'));
    budget_->setValue(shown.budget);
    const Direction direction = shown.isMaximum ? Maximise : Minimise;
    direction_->setCurrentIndex(goal ? direction : NoGoal);
}

void GoalBox::seek(const QString& expression, bool isMaximum) {
    emit candidatesNeeded();
    expression_->setEditText(expression.trimmed().isEmpty() ? expression_->itemText(0) : expression);
    direction_->setCurrentIndex(isMaximum ? Maximise : Minimise);
}

void GoalBox::offer(const QStringList& expressions) {
    const QSignalBlocker quiet(expression_);
    const QString typed = expression_->currentText();
    expression_->clear();
    expression_->addItems(expressions);
    expression_->setCurrentIndex(expression_->findText(typed));
    expression_->setEditText(typed);
}

void GoalBox::focusNextField() {
    if (!hasGoal())
        direction_->setFocus(Qt::TabFocusReason);
    else if (expression_->currentText().trimmed().isEmpty())
        expression_->setFocus(Qt::TabFocusReason);
    else
        budget_->setFocus(Qt::TabFocusReason);
}

void GoalBox::showFields() {
    for (QWidget* field : std::initializer_list<QWidget*>{expression_, limits_, budget_})
        form_->setRowVisible(field, hasGoal());
}

void GoalBox::retranslate() {
    setTitle(tr("Goal"));
    direction_->setAccessibleName(tr("Goal"));
    direction_->setItemText(NoGoal, tr("None: run every point"));
    direction_->setItemText(Minimise, tr("Minimise"));
    direction_->setItemText(Maximise, tr("Maximise"));
    nameField(*form_, expression_, tr("Expression"),
              tr("What to make as low or as high as possible: a VARIABLE, an attribute or a formula"));
    nameField(
        *form_, limits_, tr("Subject to"),
        tr("Limits that the best point must keep, one on each line. FR and SR count parts per thousand."));
    limits_->setPlaceholderText(tr("No limits. Example: QT$Line<=5"));
    nameField(*form_, budget_, tr("Budget of runs"), tr("The most runs that the search may make in all"));
}

} // namespace gpss::ui
