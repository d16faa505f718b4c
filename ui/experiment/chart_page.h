#pragma once

#include "engine/experiment/plan.h"
#include "ui/charts/chart_data.h"
#include "ui/experiment/chart_cut.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QGridLayout;
class QLabel;

namespace gpss::ui {

class ChartWidget;
class OtherFactors;

/// A measure against a factor or against another measure, with the other factors held or faceted.
class ChartPage : public QWidget {
    Q_OBJECT

public:
    explicit ChartPage(QWidget* parent = nullptr);

    void begin(std::shared_ptr<const Plan> plan, std::shared_ptr<const Results> results);
    void refresh();
    /// Whether the user has asked to mark a sweep's highest point instead of its lowest.
    [[nodiscard]] bool marksHighest() const;

private:
    std::shared_ptr<const Plan> plan_;
    std::shared_ptr<const Results> results_;
    QStringList measures_;

    QComboBox* measure_;
    QComboBox* against_; ///< the factor, and then the measures
    QComboBox* factor_;
    QComboBox* extreme_;
    QCheckBox* hasLimit_;
    QDoubleSpinBox* limit_;
    OtherFactors* others_;
    QLabel* threshold_;
    QGridLayout* grid_;
    std::vector<ChartWidget*> charts_; ///< one for each facet
    QLabel* theory_;

    void listAxes();
    void showCharts(std::vector<ChartData> charts);
    [[nodiscard]] QString thresholdsText(const ChartCut& cut, const QString& measure) const;
    void retranslate();
};

} // namespace gpss::ui
