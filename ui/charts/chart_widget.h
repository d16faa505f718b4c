#pragma once

#include "ui/charts/chart_data.h"

#include <QWidget>

#include <memory>

namespace gpss::ui {

/// A chart that zooms, copies itself, and saves itself as an image or a table. The user may set its
/// titles and its axes.
class ChartWidget : public QWidget {
    Q_OBJECT

public:
    explicit ChartWidget(QWidget* parent = nullptr);
    ~ChartWidget() override;

    /// Cheap enough for live data. The user's zoom is kept while the title stays the same.
    void setChart(ChartData chart);
    /// With the user's titles and scales.
    [[nodiscard]] const ChartData& chart() const;
    /// Keeps what the user sets in `setups`, which must outlive the widget, in place of the widget itself.
    void keepSetupsIn(ChartSetups* setups);

    /// Puts the chart on the clipboard as an image.
    void copy() const;
    /// Writes PNG, SVG, XLSX or CSV, as the file's name asks. Returns what went wrong, or an empty string.
    [[nodiscard]] QString save(const QString& path) const;

protected:
    bool event(QEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
