#pragma once

#include "engine/experiment/results.h"

#include <QWidget>

#include <functional>
#include <memory>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QSplitter;

namespace gpss::ui {

class CellTable;
class ChartWidget;

/// Which factors matter: sentences with the equation, the effects by size, and the analysis of variance.
class EffectsPage : public QWidget {
    Q_OBJECT

public:
    /// `remarks` gives the warnings that a copied table must carry.
    explicit EffectsPage(const std::function<QStringList()>& remarks, QWidget* parent = nullptr);

    /// Null while they are still growing. They must pass checkHasEffects().
    void setResults(std::shared_ptr<const Results> results);
    void refresh();

private:
    std::shared_ptr<const Results> results_;
    QComboBox* measure_;
    QLabel* note_;
    QSplitter* body_;
    QPlainTextEdit* sentences_;
    ChartWidget* chart_;
    CellTable* table_;

    void retranslate();
};

} // namespace gpss::ui
