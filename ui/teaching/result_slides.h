#pragma once

// A run's charts and its report for a projector: one at a time, in the inherited font, with no tools.

#include <QStackedWidget>
#include <QTextBrowser>

class QLabel;

namespace gpss::ui {

class PlotView;
class Session;

/// One of the plotted expressions, or one of the report's charts.
class ChartSlide : public QStackedWidget {
    Q_OBJECT

public:
    explicit ChartSlide(Session* session, QWidget* parent = nullptr);

    /// `subject` is a table's name or a plotted expression. An empty one chooses the first chart.
    void choose(const QString& subject);
    void chooseNext();

private:
    void draw();

    Session* session_;
    PlotView* view_;
    QLabel* notice_;
    QString wanted_; ///< as for `choose`, or a chart's title
    QString next_;   ///< the title of the chart after the one on view
};

/// One section of the report as it stands now.
class ReportSlide : public QTextBrowser {
    Q_OBJECT

public:
    explicit ReportSlide(Session* session, QWidget* parent = nullptr);

    /// See ReportSection::key. An empty key chooses the first section of statistics.
    void choose(const QString& key);
    void chooseNext();

private:
    void draw();

    Session* session_;
    QString wanted_;
    QString next_;
};

} // namespace gpss::ui
