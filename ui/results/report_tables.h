#pragma once

#include "ui/model/run_log.h"

#include <QWidget>

#include <memory>

class QLabel;
class QListWidget;
class QScrollArea;

namespace gpss::ui {

/// All the sections of a report, or of two, on one page with a list of contents.
class ReportTables : public QWidget {
    Q_OBJECT

public:
    explicit ReportTables(QWidget* parent = nullptr);

    /// `other` is null unless two runs are compared.
    void showRuns(const KeptRun& run, const KeptRun* other);

signals:
    void sourceRequested(const QString& path, gpss::Span span);

private:
    void addHeading(QWidget* page, const QString& title, const QString& explanation, int differences);

    QListWidget* contents_;
    QScrollArea* scroller_;
    QLabel* explanation_;
    QList<QWidget*> headings_; ///< one for each row of the contents
};

} // namespace gpss::ui
