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

/// A histogram of each table, utilisation bars, and the user's expressions over model time.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartsPanel(QWidget* parent = nullptr);
    ~ChartsPanel() override;

    /// Gives the histograms, the utilisation bars and the plots. `remark` is as in Session::remark.
    void showFigures(const Report& report, std::vector<TimeSeries> series, const QString& remark = {});

    /// Selects the chart with this title, if there is one.
    void showChart(const QString& title);

    /// Typed expressions are checked in the model's dialect, and its entities are offered for plotting.
    void setModel(const ParsedModel& model);
    [[nodiscard]] QStringList expressions() const;
    /// Emits no signal.
    void setExpressions(const QStringList& expressions);

signals:
    /// The user added or removed an expression.
    void expressionsChanged(const QStringList& expressions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
