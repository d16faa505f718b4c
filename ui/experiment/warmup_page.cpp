#include "ui/experiment/warmup_page.h"

#include "engine/experiment/model_terms.h"
#include "ui/charts/chart_widget.h"
#include "ui/experiment/refill.h"
#include "ui/experiment/result_charts.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/retranslation.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>
#include <cstdint>

namespace gpss::ui {

WarmupPage::WarmupPage(PlanSource source, QWidget* parent)
    : QWidget(parent), source_(std::move(source)), plot_(new QPushButton), quantity_(new QComboBox),
      point_(new QComboBox), use_(new QPushButton), verdict_(plainLabel()), chart_(new ChartWidget),
      job_([this](std::optional<WarmupStudy> study) {
          study_ = std::move(study);
          refresh();
      }) {
    auto* layout = new QVBoxLayout(this);
    auto* controls = new QHBoxLayout;
    layout->addLayout(controls);
    controls->addWidget(plot_);
    for (QComboBox* box : {quantity_, point_}) {
        controls->addWidget(box);
        box->hide();
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, &WarmupPage::start);
    }
    controls->addWidget(use_);
    controls->addStretch();
    layout->addWidget(verdict_);
    layout->addWidget(chart_, 1);
    layout->addStretch();

    plot_->setObjectName("plotWarmup");
    use_->setObjectName("useWarmup");
    chart_->setObjectName("welchChart");
    connect(plot_, &QPushButton::clicked, this, [this] {
        if (job_.isPending())
            *isCancelled_ = true;
        else
            start();
    });
    connect(use_, &QPushButton::clicked, this, [this] { emit warmupChosen(study_->suggestion.value_or(0)); });

    keepTranslated(this, [this] { refresh(); });
}

WarmupPage::~WarmupPage() {
    *isCancelled_ = true;
}

void WarmupPage::start() {
    const std::shared_ptr<const Plan> plan = source_();
    if (!plan)
        return;
    const Experiment& experiment = plan->experiment();
    QStringList quantities;
    try {
        quantities << momentaryQuantity(*plan, experiment.measures.value(0));
    } catch (const ExperimentError& error) {
        verdict_->setText(error.text());
        return;
    }
    for (const QString& measure : experiment.measures + measureCandidates(plan->translation().parsed)) {
        const QString quantity = momentaryQuantity(*plan, measure);
        if (quantity != measure || experiment.measures.contains(measure))
            quantities << quantity;
    }
    quantities.removeDuplicates();
    // A search may have millions of points, so an even sample of them is offered.
    constexpr int kMostSampled = 200;
    const int count = experiment.pointCount();
    const int offered = experiment.goal ? std::min(count, kMostSampled) : count;
    const auto pointAt = [&](int place) {
        return static_cast<int>(std::int64_t{count - 1} * place / std::max(1, offered - 1));
    };
    QStringList points;
    for (int place = 0; place < offered; ++place)
        points << experiment.labelOf(pointAt(place));
    refill(quantity_, quantities);
    refill(point_, points, offered - 1);
    quantity_->setVisible(quantities.size() > 1);
    point_->setVisible(points.size() > 1);

    *isCancelled_ = true;
    isCancelled_ = std::make_shared<std::atomic<bool>>();
    job_.start([plan, point = pointAt(point_->currentIndex()), quantity = quantity_->currentText(),
                isCancelled = isCancelled_] { return studyWarmup(*plan, point, quantity, *isCancelled); });
    refresh();
}

void WarmupPage::refresh() {
    plot_->setText(job_.isPending() ? tr("Cancel") : tr("Plot"));
    use_->setText(tr("Use the suggestion"));
    use_->setEnabled(!job_.isPending() && study_ && study_->suggestion);
    quantity_->setAccessibleName(tr("Quantity to plot"));
    point_->setAccessibleName(tr("Point"));
    chart_->setVisible(study_.has_value());
    if (job_.isPending()) {
        verdict_->setText(tr("Running…"));
        return;
    }
    verdict_->setText(study_
                          ? warmupText(*study_)
                          : tr("A model starts empty, so its early figures are too low. Welch's plot shows "
                               "when they settle."));
    chart_->setChart(study_ ? welchChart(*study_, point_->currentText()) : ChartData());
}

} // namespace gpss::ui
