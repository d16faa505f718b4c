#pragma once

#include "engine/source/position.h"

#include <QWidget>

#include <memory>

namespace gpss {
struct ParsedModel;
struct Report;
} // namespace gpss

namespace gpss::ui {

/// Keeps the report of every run, and shows one as tables or as the classic text, or two side by side.
class ReportPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReportPanel(QWidget* parent = nullptr);
    ~ReportPanel() override;

    /// Adds a report and shows it. `model` is the one that was run: the rows link to its lines.
    void addReport(const Report& report, const ParsedModel& model);
    void clear();

    [[nodiscard]] int reportCount() const;
    /// The report on view and the model that gave it; null if there is none.
    [[nodiscard]] const Report* currentReport() const;
    [[nodiscard]] const ParsedModel* currentModel() const;

signals:
    void currentReportChanged();
    /// The user followed a row to its source, in the file at `path` (empty if it was never saved).
    void sourceRequested(const QString& path, gpss::Span span);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
