#pragma once

#include "ui/model/chart_choices.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QToolButton;

namespace gpss::ui {

class RunLog;

/// Stands above a chart, and chooses the other plots and runs on it and what is along its horizontal axis.
class OverlayBar : public QWidget {
    Q_OBJECT

public:
    /// The choices are kept in `log`.
    explicit OverlayBar(RunLog* log, QWidget* parent = nullptr);

    /// `item` is a plot's expression, or another chart's title. `plots` are all the expressions.
    void showFor(const QString& item, const QStringList& plots);

signals:
    void changed();

private:
    [[nodiscard]] ChartOverlay& overlay() const;
    void listPlots(QMenu* menu);
    void listRuns(QMenu* menu);

    RunLog* log_;
    QString item_;
    QStringList otherPlots_;
    bool isPlot_ = false;
    QToolButton* plots_;
    QToolButton* runs_;
    QLabel* againstLabel_;
    QComboBox* against_;
};

} // namespace gpss::ui
