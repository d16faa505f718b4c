#pragma once

#include "engine/experiment/plan.h"
#include "engine/experiment/results.h"

#include <QTabWidget>

#include <functional>

class QComboBox;
class QLabel;
class QPushButton;

namespace gpss::ui {

class CellTable;
class ChartPage;
class ChartWidget;
class EffectsPage;
class OtherFactors;
class PointRows;

/// The results of a sweep or a search, as charts and tables that fill in while it runs.
class ResultsView : public QTabWidget {
    Q_OBJECT

public:
    /// `questionsPage` is on view until there are results, and `warmupPage` becomes the last tab. `remarks`
    /// gives the warnings that a copied table must carry.
    ResultsView(QWidget* questionsPage, QWidget* warmupPage, const std::function<QStringList()>& remarks,
                QWidget* parent = nullptr);

    /// Shows other results, which may still grow.
    void begin(std::shared_ptr<const Plan> plan, std::shared_ptr<const Results> results);
    /// Call when the results have grown. Only the page in view is computed.
    void refresh();
    /// Call when they will grow no more.
    void finish();

signals:
    void replicationChosen(int point, int index);

private:
    enum Tab : std::uint8_t {
        ChartTab,
        HeatMapTab,
        TableTab,
        ReplicationsTab,
        ComparisonTab,
        EffectsTab,
        QuestionsTab,
        WarmupTab
    };

    std::shared_ptr<const Plan> plan_;
    std::shared_ptr<const Results> results_;
    std::shared_ptr<const PointRows> rows_; ///< of `table_`
    std::vector<int> points_;               ///< those that the boxes of points offer
    std::vector<int> listedIndices_;        ///< of the rows of `replications_`

    ChartPage* chart_;
    QComboBox* mapMeasure_;
    QComboBox* mapAcross_;
    QComboBox* mapUp_;
    OtherFactors* mapHeld_;
    ChartWidget* map_;
    CellTable* table_;
    QComboBox* listedPoint_;
    QPushButton* debug_;
    CellTable* replications_;
    QComboBox* firstPoint_;
    QComboBox* secondPoint_;
    CellTable* differences_;
    QLabel* verdict_;
    EffectsPage* effects_;

    void addPage(const QList<QWidget*>& controls, QWidget* body, QWidget* above = nullptr);
    /// Returns whether there are any.
    bool listPoints();
    [[nodiscard]] int pointIn(const QComboBox* box) const;
    void listReplicationsOf(int point);
    void chooseReplication();
    void showHeatMap();
    void showTable();
    void showReplications();
    void showComparison();
    void showVerdict();
    void retranslate();
};

} // namespace gpss::ui
