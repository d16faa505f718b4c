#include "ui/experiment/other_factors.h"

#include "ui/kit/plain_label.h"
#include "ui/kit/retranslation.h"

#include <QComboBox>
#include <QGridLayout>

#include <utility>

namespace gpss::ui {
namespace {

constexpr int kFactorsInARow = 3;

} // namespace

OtherFactors::OtherFactors(bool onlyHeld, QWidget* parent)
    : QWidget(parent), firstValue_(onlyHeld ? AtLandmark + 1 : Facets + 1), layout_(new QGridLayout(this)) {
    layout_->setContentsMargins({});
    layout_->setColumnStretch(2 * kFactorsInARow, 1);
    keepTranslated(this, [this] { retranslate(); });
}

void OtherFactors::setExperiment(const Experiment& experiment) {
    const bool isSame = experiment.factors == experiment_.factors &&
                        experiment.design == experiment_.design &&
                        experiment.goal.has_value() == experiment_.goal.has_value();
    experiment_ = experiment;
    if (isSame)
        return;
    for (const Row& row : std::exchange(rows_, {})) {
        delete row.name;
        delete row.choice;
    }
    for (const Factor& factor : experiment_.factors) {
        const Row row{plainLabel(factor.name + ':'), new QComboBox(this)};
        row.name->setParent(this);
        row.name->setWordWrap(false);
        row.choice->setObjectName((firstValue_ > Lines ? "held" : "mapHeld") + factor.name);
        row.choice->setAccessibleName(factor.name);
        row.choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        row.choice->addItems(QStringList(firstValue_, QString()));
        for (const double value : factor.values)
            row.choice->addItem(figureText(value));
        connect(row.choice, &QComboBox::currentIndexChanged, this,
                [this, index = rows_.size()] { choose(index); });
        rows_.push_back(row);
    }
    retranslate();
}

void OtherFactors::choose(std::size_t factor) {
    const auto hasFacets = [this](const Row& row) {
        return firstValue_ > Facets && row.choice->currentIndex() == Facets;
    };
    Row& chosen = rows_[factor];
    chosen.isChosen = true;
    for (const Row& other : rows_) {
        if (&other != &chosen && hasFacets(other) && hasFacets(chosen)) {
            const QSignalBlocker quiet(other.choice);
            other.choice->setCurrentIndex(Lines);
        }
    }
    emit changed();
}

void OtherFactors::completeCut(ChartCut& cut, const std::set<std::size_t>& axes) {
    const std::vector<double> marked = experiment_.valuesAt(cut.landmark ? cut.landmark->point : 0);
    int place = 0;
    for (std::size_t factor = 0; factor < rows_.size(); ++factor) {
        const Row& row = rows_[factor];
        const std::vector<double>& values = experiment_.factors[factor].values;
        const bool isOffered = !axes.contains(factor) && values.size() > 1;
        row.name->setVisible(isOffered);
        row.choice->setVisible(isOffered);
        layout_->removeWidget(row.name);
        layout_->removeWidget(row.choice);
        if (axes.contains(factor))
            continue;
        if (!isOffered) {
            cut.held[factor] = values.front();
            continue;
        }
        layout_->addWidget(row.name, place / kFactorsInARow, 2 * (place % kFactorsInARow));
        layout_->addWidget(row.choice, place / kFactorsInARow, 2 * (place % kFactorsInARow) + 1);
        ++place;
        if (!row.isChosen && firstValue_ > Lines) {
            const QSignalBlocker quiet(row.choice);
            row.choice->setCurrentIndex(isHeldAtFirst(experiment_, factor, cut.factor) ? AtLandmark : Lines);
        }
        const int choice = row.choice->currentIndex();
        if (choice >= firstValue_)
            cut.held[factor] = values[static_cast<std::size_t>(choice - firstValue_)];
        else if (choice == AtLandmark)
            cut.held[factor] = marked[factor];
        else if (choice == Facets)
            cut.facet = factor;
    }
    setVisible(place > 0);
}

void OtherFactors::retranslate() {
    const QStringList texts{experiment_.goal ? tr("as at the best point") : tr("as at the marked point"),
                            tr("a line for each value"), tr("a chart for each value")};
    for (const Row& row : rows_)
        for (int choice = 0; choice < firstValue_; ++choice)
            row.choice->setItemText(choice, texts[choice]);
}

} // namespace gpss::ui
