#pragma once

#include "ui/experiment/suggestions.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace gpss::ui {

/// A row for each factor: its name and its values.
class FactorList : public QWidget {
    Q_OBJECT

public:
    explicit FactorList(QWidget* parent = nullptr);

    /// What the names are chosen from.
    void setCandidates(std::vector<FactorCandidate> candidates);
    /// Rows left blank are skipped. Throws ExperimentError.
    [[nodiscard]] std::vector<Factor> factors() const;
    void setFactors(const std::vector<Factor>& factors);
    /// Adds the factor unless it is there, with values around its own, and focuses them.
    void vary(const FactorCandidate& candidate);
    /// If the list is empty, it takes the first `most` of the model's factors. Focuses the first values.
    void suggest(std::size_t most, Spread spread);
    /// How the values of the next factors are suggested.
    void setSpread(Spread spread) { spread_ = spread; }
    /// The first `count` factors take their values from a list of points, so they cannot be edited.
    void lockFirst(std::size_t count);

signals:
    /// The list needs the model's factors, so the receiver should call `setCandidates`.
    void candidatesNeeded();
    void edited();
    /// The user has pressed Enter in the last values.
    void completed();

private:
    struct Row {
        QWidget* widget;
        QComboBox* name;
        QLineEdit* values;
        QToolButton* remove;
    };

    std::vector<FactorCandidate> candidates_;
    std::vector<Row> rows_;
    QVBoxLayout* layout_;
    QPushButton* add_;
    Spread spread_ = Spread::Near;

    void addUnused();
    /// Focuses the first values from this row on that can be edited.
    void focusValuesFrom(std::size_t first);
    Row addRow(const QString& name, const QString& values);
    void removeRow(QWidget* widget);
    void offerCandidates(const Row& row) const;
    [[nodiscard]] const Row* rowNamed(const QString& name) const;
    void retranslate();
};

} // namespace gpss::ui
