#pragma once

#include "ui/charts/chart_data.h"

#include <QWidget>

#include <memory>
#include <vector>

namespace gpss {
struct ParsedModel;
struct Report;
} // namespace gpss

namespace gpss::ui {

/// The values of one expression over model time.
struct TimeSeries {
    QString expression;    ///< as in `ChartsPanel::expressions`
    QList<QPointF> points; ///< clock and value, by rising clock
    QString problem;       ///< why it cannot be evaluated, if so
};

/// A histogram of each table, utilisation bars, and the user's expressions over model time.
class ChartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChartsPanel(QWidget* parent = nullptr);
    ~ChartsPanel() override;

    /// Gives the histograms and utilisation bars. May be called during a run.
    void setReport(const Report& report);
    void setTimeSeries(std::vector<TimeSeries> series);
    /// Drops the figures and keeps the expressions.
    void clear();

    /// Typed expressions are checked in the model's dialect, and its entities are offered for plotting.
    void setModel(const ParsedModel& model);
    [[nodiscard]] QStringList expressions() const;
    /// Emits no signal.
    void setExpressions(const QStringList& expressions);

    /// Every chart that has figures, for the lab report.
    [[nodiscard]] std::vector<ChartData> charts() const;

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
