#include "ui/experiment/factor_list.h"

#include "ui/kit/retranslation.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>
#include <limits>

namespace gpss::ui {

FactorList::FactorList(QWidget* parent)
    : QWidget(parent), layout_(new QVBoxLayout(this)), add_(new QPushButton) {
    layout_->setContentsMargins({});
    layout_->addWidget(add_, 0, Qt::AlignLeft);
    add_->setObjectName("addFactor");
    connect(add_, &QPushButton::clicked, this, &FactorList::addUnused);
    keepTranslated(this, [this] { retranslate(); });
}

void FactorList::setCandidates(std::vector<FactorCandidate> candidates) {
    candidates_ = std::move(candidates);
    for (const Row& row : rows_)
        offerCandidates(row);
}

void FactorList::offerCandidates(const Row& row) const {
    const QString name = row.name->currentText();
    row.name->clear();
    for (const FactorCandidate& candidate : candidates_)
        row.name->addItem(candidate.spelling);
    row.name->setCurrentIndex(row.name->findText(name));
    row.name->setEditText(name);
}

std::vector<Factor> FactorList::factors() const {
    std::vector<Factor> factors;
    for (const Row& row : rows_) {
        const QString name = row.name->currentText().trimmed();
        if (!name.isEmpty() || !row.values->text().trimmed().isEmpty())
            factors.push_back({name, parseValues(row.values->text())});
    }
    return factors;
}

void FactorList::setFactors(const std::vector<Factor>& factors) {
    while (!rows_.empty())
        removeRow(rows_.back().widget);
    for (const Factor& factor : factors)
        addRow(factor.name, valuesText(factor.values));
}

const FactorList::Row* FactorList::rowNamed(const QString& name) const {
    const auto found = std::ranges::find_if(rows_, [&](const Row& row) {
        return row.name->currentText().trimmed().compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == rows_.end() ? nullptr : &*found;
}

void FactorList::vary(const FactorCandidate& candidate) {
    const Row* existing = rowNamed(candidate.spelling);
    const Row row =
        existing != nullptr ? *existing : addRow(candidate.spelling, suggestedValues(candidate, spread_));
    row.values->setFocus();
    row.values->selectAll();
}

void FactorList::suggest(std::size_t most, Spread spread) {
    emit candidatesNeeded();
    if (rows_.empty()) {
        for (std::size_t index = 0; index < std::min(most, candidates_.size()); ++index)
            addRow(candidates_[index].spelling, suggestedValues(candidates_[index], spread));
    }
    focusValuesFrom(0);
}

void FactorList::focusValuesFrom(std::size_t first) {
    for (std::size_t index = first; index < rows_.size(); ++index) {
        if (rows_[index].widget->isEnabled()) {
            rows_[index].values->setFocus();
            rows_[index].values->selectAll();
            return;
        }
    }
    emit completed();
}

void FactorList::lockFirst(std::size_t count) {
    for (std::size_t index = 0; index < rows_.size(); ++index)
        rows_[index].widget->setEnabled(index >= count);
}

void FactorList::addUnused() {
    emit candidatesNeeded();
    const auto unused = std::ranges::find_if(candidates_, [this](const FactorCandidate& candidate) {
        return rowNamed(candidate.spelling) == nullptr;
    });
    const Row row = unused == candidates_.end() ? addRow({}, {})
                                                : addRow(unused->spelling, suggestedValues(*unused, spread_));
    row.name->setFocus();
}

FactorList::Row FactorList::addRow(const QString& name, const QString& values) {
    const Row row{new QWidget, new QComboBox, new QLineEdit, new QToolButton};
    auto* line = new QHBoxLayout(row.widget);
    line->setContentsMargins({});
    line->addWidget(row.name, 2);
    line->addWidget(row.values, 3);
    line->addWidget(row.remove);
    layout_->insertWidget(layout_->count() - 1, row.widget);

    row.name->setEditable(true);
    row.name->setInsertPolicy(QComboBox::NoInsert);
    row.name->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    row.name->setMinimumContentsLength(6);
    row.name->setEditText(name);
    offerCandidates(row);
    row.values->setObjectName("values");
    // A list of points may give a factor more values than the usual length of a field holds.
    row.values->setMaxLength(std::numeric_limits<int>::max());
    row.values->setText(values);
    row.values->setCursorPosition(0);
    row.values->setPlaceholderText("1,2,5   1:10   0.5:2:0.25");
    row.remove->setText("×");
    connect(row.name, &QComboBox::activated, this, [this, row](int index) {
        if (!row.values->isModified() && index >= 0 && index < std::ssize(candidates_))
            row.values->setText(suggestedValues(candidates_[static_cast<std::size_t>(index)], spread_));
    });
    connect(row.values, &QLineEdit::returnPressed, this, [this, row] {
        const auto own = std::ranges::find(rows_, row.widget, &Row::widget);
        focusValuesFrom(static_cast<std::size_t>(own - rows_.begin()) + 1);
    });
    connect(row.remove, &QToolButton::clicked, this, [this, row] {
        add_->setFocus();
        removeRow(row.widget);
    });

    // Tab order follows creation, so the row is moved in front of the button.
    setTabOrder(add_, row.name);
    setTabOrder(row.name, row.values);
    setTabOrder(row.values, row.remove);
    setTabOrder(row.remove, add_);
    row.widget->show();
    rows_.push_back(row);
    connect(row.name, &QComboBox::currentTextChanged, this, &FactorList::edited);
    connect(row.values, &QLineEdit::textChanged, this, &FactorList::edited);
    emit edited();
    retranslate();
    return row;
}

void FactorList::removeRow(QWidget* widget) {
    std::erase_if(rows_, [&](const Row& row) { return row.widget == widget; });
    layout_->removeWidget(widget);
    widget->hide();
    widget->deleteLater();
    emit edited();
}

void FactorList::retranslate() {
    add_->setText(tr("Add a factor"));
    add_->setToolTip(
        tr("An EQU name, a storage, or a savevalue that INITIAL sets. In the editor, \"Vary this\" "
           "makes a factor of any constant."));
    for (const Row& row : rows_) {
        row.name->setAccessibleName(tr("Factor"));
        row.values->setAccessibleName(tr("Values of the factor"));
        row.values->setToolTip(tr("A list, such as 1,2,5, or a range: FROM:TO or FROM:TO:STEP"));
        row.remove->setAccessibleName(tr("Remove the factor"));
        row.remove->setToolTip(tr("Remove the factor"));
    }
}

} // namespace gpss::ui
