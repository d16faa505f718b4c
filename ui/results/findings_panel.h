#pragma once

#include "engine/report/findings.h"

#include <QTimer>
#include <QWidget>

class QTextBrowser;
class QUrl;

namespace gpss::ui {

class Model;
class RemarkLabel;
struct KeptRun;

/// What the report on view says in plain words, and what the model printed.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Model* model, QWidget* parent = nullptr);

signals:
    /// The user followed a finding to its block, in the file at `path` (empty if it was never saved).
    void sourceRequested(const QString& path, gpss::Span span);
    /// See ReportPanel::showRow.
    void rowRequested(const QString& sectionKey, qint64 number);
    /// See ChartsPanel::showChart.
    void chartRequested(const QString& title);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void markOutOfDate();
    void refresh();
    void follow(const QUrl& link);
    [[nodiscard]] QString findingsHtml(const KeptRun& run) const;
    [[nodiscard]] QString printedHtml() const;
    [[nodiscard]] QString chartOf(const Finding& finding, const KeptRun& run) const;

    Model* model_;
    RemarkLabel* remark_;
    QTextBrowser* browser_;
    QTimer refresher_;
    bool isOutOfDate_ = true;
    int readReport_ = 0; ///< the number of the report that `findings_` are of
    std::vector<Finding> findings_;
    QString html_;
};

} // namespace gpss::ui
