#pragma once

#include "ui/model/analysis.h"

#include <QWidget>

#include <optional>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace gpss::ui {

/// Lists a model's errors, warnings and notes, with the advice for the selected one.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(QWidget* parent = nullptr);

    /// Null empties the list.
    void setAnalysis(const AnalysisPtr& analysis);
    /// Listed first, until it is taken away with nullopt.
    void setRunTimeStop(const std::optional<Diagnostic>& stop);
    [[nodiscard]] int count(Severity severity) const;

signals:
    /// `path` is that of the included file if `span.file` is not 0.
    void activated(const gpss::Span& span, const QString& path);
    /// They are in the model's own file, in the order of the text.
    void fixesRequested(const std::vector<gpss::Fix>& fixes);
    void countsChanged(int errors, int warnings);

private:
    void retranslate();
    void fill();
    void showAdvice();
    void activateCurrent();
    void requestFixes(const std::vector<Fix>& fixes);
    [[nodiscard]] const Diagnostic* current() const;
    [[nodiscard]] QString pathOf(const Span& span) const;

    AnalysisPtr analysis_;
    std::optional<Diagnostic> stop_;
    std::vector<const Diagnostic*> rows_;
    QTreeWidget* list_;
    QLabel* advice_;
    QPushButton* fix_;
    QPushButton* fixAll_;
};

} // namespace gpss::ui
