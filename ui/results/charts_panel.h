#pragma once

#include "ui/results/time_series.h"

#include <QWidget>

#include <memory>
#include <vector>

namespace gpss {
struct ParsedModel;
struct Report;
} // namespace gpss

namespace gpss::ui {

class RunLog;

/// A histogram of each table, utilisation bars, and the user's expressions over model time.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    /// `log` keeps the expressions, the other runs, and all else that the user chooses here.
    explicit ChartsPanel(RunLog* log, QWidget* parent = nullptr);
    ~ChartsPanel() override;

    /// Gives the histograms, the utilisation bars and the plots. `remark` is as in Session::remark.
    void showFigures(const Report& report, std::vector<TimeSeries> series, const QString& remark = {});

    /// Selects the chart with this title, if there is one.
    void showChart(const QString& title);

    /// Typed expressions are checked in the model's dialect, and its entities are offered for plotting.
    void setModel(const ParsedModel& model);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
