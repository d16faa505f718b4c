#pragma once

#include "ui/model/run_log.h"

#include <QWidget>

#include <functional>

class QLabel;
class QListWidget;
class QScrollArea;

namespace gpss::ui {

class SectionTable;

/// All the sections of a report, or of two, on one page with a list of contents.
class ReportTables : public QWidget {
    Q_OBJECT

public:
    /// `remarks` gives the warnings that a copied table must carry at that moment.
    explicit ReportTables(std::function<QStringList()> remarks, QWidget* parent = nullptr);

    /// `other` is null unless two runs are compared.
    void showRuns(const KeptRun& run, const KeptRun* other);
    void showRow(const QString& sectionKey, qint64 number);

signals:
    void sourceRequested(const QString& path, gpss::Span span);

private:
    void scrollToCurrentCell(const SectionTable* table);
    void addHeading(QWidget* page, const QString& title, const QString& explanation, int differences);

    std::function<QStringList()> remarks_;
    QListWidget* contents_;
    QScrollArea* scroller_;
    QLabel* explanation_;
    QList<QWidget*> headings_; ///< one for each row of the contents
};

} // namespace gpss::ui
