#pragma once

#include "engine/source/position.h"

#include <QWidget>

#include <memory>

namespace gpss::ui {

class RunLog;

/// Shows one of the reports of a log as tables or as the classic text, or two side by side.
class ReportPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReportPanel(RunLog* log, QWidget* parent = nullptr);
    ~ReportPanel() override;

    /// Shows the tables, and selects a row: see ReportSection::key and ReportLine::number.
    void showRow(const QString& sectionKey, qint64 number);

signals:
    /// The user followed a row to its source, in the file at `path` (empty if it was never saved).
    void sourceRequested(const QString& path, gpss::Span span);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
