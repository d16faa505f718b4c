#pragma once

#include "engine/experiment/warmup.h"
#include "ui/kit/latest_job.h"

#include <QWidget>

#include <atomic>
#include <memory>

class QComboBox;
class QLabel;
class QPushButton;

namespace gpss::ui {

class ChartWidget;

/// Draws Welch's plot, and suggests a warm-up.
class WarmupPage : public QWidget {
    Q_OBJECT

public:
    /// Gives the experiment as it is set up now, or null after telling the user what is wrong.
    using PlanSource = std::function<std::shared_ptr<const Plan>()>;

    explicit WarmupPage(PlanSource source, QWidget* parent = nullptr);
    ~WarmupPage() override;

signals:
    void warmupChosen(double time);

private:
    PlanSource source_;
    QPushButton* plot_;
    QComboBox* quantity_;
    QComboBox* point_;
    QPushButton* use_;
    QLabel* verdict_;
    ChartWidget* chart_;
    std::optional<WarmupStudy> study_;
    std::shared_ptr<std::atomic<bool>> isCancelled_ =
        std::make_shared<std::atomic<bool>>(); ///< of the latest job
    LatestJob<std::optional<WarmupStudy>> job_;

    void start();
    void refresh();
};

} // namespace gpss::ui
