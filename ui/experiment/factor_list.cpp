#include "ui/experiment/factor_list.h"

#include "ui/kit/retranslation.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

/// Five values around the model's own value. They are whole numbers if that value is whole.
QString valuesAround(const FactorCandidate& candidate) {
    const double own = candidate.value.value_or(1);
    double step = own == 0 ? 1 : std::abs(own) / 5;
    double first = own - 2 * step;
    if (own == std::floor(own)) {
        step = std::max(1.0, std::round(step));
        first = own < 0 ? own - 2 * step : std::max(std::min(own, 1.0), own - 2 * step);
    }
    QStringList words;
    for (int index = 0; index < 5; ++index)
        words << figureText(first + index * step);
    return words.join(", ");
}

} // namespace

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
    const Row row = existing != nullptr ? *existing : addRow(candidate.spelling, valuesAround(candidate));
    row.values->setFocus();
    row.values->selectAll();
}

void FactorList::addUnused() {
    emit candidatesNeeded();
    const auto unused = std::ranges::find_if(candidates_, [this](const FactorCandidate& candidate) {
        return rowNamed(candidate.spelling) == nullptr;
    });
    const Row row =
        unused == candidates_.end() ? addRow({}, {}) : addRow(unused->spelling, valuesAround(*unused));
    row.name->setFocus();
}

FactorList::Row FactorList::addRow(const QString& name, const QString& values) {
    const Row row{new QWidget, new QComboBox, new QLineEdit(values), new QToolButton};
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
    row.values->setPlaceholderText("1,2,5   1:10   0.5:2:0.25");
    row.remove->setText("×");
    connect(row.name, &QComboBox::activated, this, [this, row](int index) {
        if (!row.values->isModified() && index >= 0 && index < std::ssize(candidates_))
            row.values->setText(valuesAround(candidates_[static_cast<std::size_t>(index)]));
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
