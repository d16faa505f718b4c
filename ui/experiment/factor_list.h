#pragma once

#include "engine/experiment/model_terms.h"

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

signals:
    /// The list needs the model's factors, so the receiver should call `setCandidates`.
    void candidatesNeeded();
    void edited();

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

    void addUnused();
    Row addRow(const QString& name, const QString& values);
    void removeRow(QWidget* widget);
    void offerCandidates(const Row& row) const;
    [[nodiscard]] const Row* rowNamed(const QString& name) const;
    void retranslate();
};

} // namespace gpss::ui
