#include "ui/results/lab_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

#include <tuple>

namespace gpss::ui {
namespace {

QPlainTextEdit* linesField(const char* name, const QString& text, const QString& placeholder) {
    auto* field = new QPlainTextEdit(text);
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setTabChangesFocus(true);
    field->setMinimumHeight(4 * field->fontMetrics().lineSpacing() + 12);
    return field;
}

} // namespace

LabDialog::LabDialog(Purpose purpose, const LabChoices& choices, const QString& ownTopic, bool hasExperiment,
                     QWidget* parent)
    : QDialog(parent), sections_(new QListWidget),
      everyReport_(new QCheckBox(tr("Every report of a run that has several"))), phaseRows_(new QSpinBox),
      titlePage_(new QGroupBox(tr("Title page"))),
      institution_(linesField("institution", choices.institution,
                              tr("The ministry, the university and the department, each on its own line"))),
      conclusions_(linesField("conclusions", choices.conclusions,
                              tr("If you leave this empty, the report has room to write them later."))) {
    setWindowTitle(purpose == Purpose::Print ? tr("Print the Lab Report") : tr("Export the Lab Report"));
    auto* grid = new QGridLayout(this);
    grid->addWidget(makeSections(choices, hasExperiment), 0, 0);
    fillTitlePage(choices, ownTopic);
    grid->addWidget(titlePage_, 0, 1);
    institution_->setFixedHeight(institution_->minimumHeight());
    conclusions_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    auto* label = new QLabel(tr("Conclusions:"));
    label->setBuddy(conclusions_);
    grid->addWidget(label, 1, 0, 1, 2);
    grid->addWidget(conclusions_, 2, 0, 1, 2);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    grid->addWidget(buttons, 3, 0, 1, 2);
    buttons->addButton(purpose == Purpose::Print ? tr("Print…") : tr("Export…"), QDialogButtonBox::AcceptRole)
        ->setDefault(true);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(2, 1);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize(sizeHint().expandedTo({52 * fontMetrics().height(), 0}));
}

QGroupBox* LabDialog::makeSections(const LabChoices& choices, bool hasExperiment) {
    sections_->setObjectName("sections");
    sections_->setAccessibleName(tr("Sections"));
    sections_->setDragDropMode(QAbstractItemView::InternalMove);
    for (const auto& [section, isIncluded] : choices.sections) {
        const bool isMissing = section == LabSection::Experiment && !hasExperiment;
        auto* item = new QListWidgetItem(
            isMissing ? tr("%1 (not run yet)").arg(titleOf(section)) : titleOf(section), sections_);
        item->setData(Qt::UserRole, static_cast<int>(section));
        item->setCheckState(isIncluded ? Qt::Checked : Qt::Unchecked);
    }
    sections_->setCurrentRow(0);
    sections_->setMinimumHeight(sections_->count() * sections_->sizeHintForRow(0) +
                                2 * sections_->frameWidth() + 2);
    everyReport_->setObjectName("everyReport");
    everyReport_->setChecked(choices.hasEveryReport);
    phaseRows_->setRange(2, LabChoices::kMostPhaseRows);
    phaseRows_->setValue(choices.phaseRows);

    auto* box = new QGroupBox(tr("Sections"));
    auto* grid = new QGridLayout(box);
    grid->addWidget(sections_, 0, 0, 1, 2);
    for (const auto& [text, by] : {std::pair{tr("Move Up"), -1}, {tr("Move Down"), 1}}) {
        auto* button = new QPushButton(text);
        button->setObjectName(by < 0 ? "up" : "down");
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, rows = by] { moveSection(rows); });
        grid->addWidget(button, 1, by < 0 ? 0 : 1);
    }
    grid->addWidget(everyReport_, 2, 0, 1, 2);
    auto* form = new QFormLayout;
    form->addRow(tr("Rows of the phase table:"), phaseRows_);
    grid->addLayout(form, 3, 0, 1, 2);
    return box;
}

void LabDialog::fillTitlePage(const LabChoices& choices, const QString& ownTopic) {
    titlePage_->setObjectName("titlePage");
    titlePage_->setCheckable(true);
    titlePage_->setChecked(choices.hasTitlePage);
    auto* form = new QFormLayout(titlePage_);
    form->addRow(tr("Institution:"), institution_);
    for (const auto& [label, name, member] :
         {std::tuple{tr("Course:"), "course", &LabChoices::course},
          {tr("Number of the work:"), "workNumber", &LabChoices::workNumber},
          {tr("Topic:"), "topic", &LabChoices::topic},
          {tr("Variant:"), "variant", &LabChoices::variant},
          {tr("Student:"), "student", &LabChoices::student},
          {tr("Student's group:"), "group", &LabChoices::group},
          {tr("Teacher:"), "teacher", &LabChoices::teacher},
          {tr("City:"), "city", &LabChoices::city}}) {
        auto* field = new QLineEdit(choices.*member);
        field->setObjectName(name);
        field->setPlaceholderText(member == &LabChoices::topic ? ownTopic : QString());
        form->addRow(label, field);
        fields_.emplace_back(field, member);
    }
}

void LabDialog::moveSection(int by) {
    const int row = sections_->currentRow();
    if (row < 0 || row + by < 0 || row + by >= sections_->count())
        return;
    sections_->insertItem(row + by, sections_->takeItem(row));
    sections_->setCurrentRow(row + by);
}

LabChoices LabDialog::choices() const {
    LabChoices chosen{.sections = {},
                      .hasEveryReport = everyReport_->isChecked(),
                      .phaseRows = phaseRows_->value(),
                      .hasTitlePage = titlePage_->isChecked(),
                      .institution = institution_->toPlainText().trimmed(),
                      .conclusions = conclusions_->toPlainText()};
    for (int row = 0; row < sections_->count(); ++row) {
        const QListWidgetItem* item = sections_->item(row);
        chosen.sections.push_back(
            {static_cast<LabSection>(item->data(Qt::UserRole).toInt()), item->checkState() == Qt::Checked});
    }
    for (const auto& [field, member] : fields_)
        chosen.*member = field->text().trimmed();
    return chosen;
}

} // namespace gpss::ui
