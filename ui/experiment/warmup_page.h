#pragma once

#include "engine/experiment/warmup.h"
#include "engine/experiment/worker_pool.h"

#include <QFutureWatcher>
#include <QWidget>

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
    std::atomic<bool> isCancelled_ = false;
    bool isBusy_ = false;
    WorkerPool worker_{1};
    QFutureWatcher<std::optional<WarmupStudy>> work_;

    void start();
    void refresh();
};

} // namespace gpss::ui
