#pragma once

#include "engine/experiment/plan.h"
#include "engine/experiment/results.h"

#include <QTabWidget>

#include <functional>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPushButton;

namespace gpss::ui {

class CellTable;
class ChartWidget;

/// The results of a sweep, as charts and tables that fill in while it runs.
class ResultsView : public QTabWidget {
    Q_OBJECT

public:
    /// `warmupPage` becomes the last tab. `remarks` gives the warnings that a copied table must carry.
    explicit ResultsView(QWidget* warmupPage, const std::function<QStringList()>& remarks = {},
                         QWidget* parent = nullptr);

    /// Shows other results, which may still grow.
    void begin(std::shared_ptr<const Plan> plan, std::shared_ptr<const Results> results);
    /// Call when the results have grown.
    void showNewResults();

signals:
    void replicationChosen(int point, int index);

private:
    enum Page : std::uint8_t {
        ChartPage,
        HeatMapPage,
        TablePage,
        ReplicationsPage,
        ComparisonPage,
        WarmupTab
    };

    std::shared_ptr<const Plan> plan_;
    std::shared_ptr<const Results> results_;
    QStringList measures_;
    std::vector<int> listedIndices_; ///< of the rows of `replications_`

    QComboBox* chartMeasure_;
    QComboBox* chartFactor_;
    QComboBox* chartAgainst_; ///< the factor, and then the measures
    QCheckBox* hasLimit_;
    QDoubleSpinBox* limit_;
    QLabel* threshold_;
    ChartWidget* chart_;
    QComboBox* mapMeasure_;
    QComboBox* mapAcross_;
    QComboBox* mapUp_;
    QComboBox* mapHeld_;
    ChartWidget* map_;
    CellTable* table_;
    QComboBox* listedPoint_;
    QPushButton* debug_;
    CellTable* replications_;
    QComboBox* firstPoint_;
    QComboBox* secondPoint_;
    CellTable* differences_;
    QLabel* verdict_;
    QLabel* theory_;

    void addPage(std::initializer_list<QWidget*> controls, QWidget* body, QLabel* note = nullptr);
    void listAxes();
    void chooseReplication();
    /// Only the page in view is computed.
    void refresh();
    void showChart();
    void showHeatMap();
    void showTable();
    void showReplications();
    void showComparison();
    void showVerdict();
    void retranslate();
};

} // namespace gpss::ui
