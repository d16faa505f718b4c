#pragma once

#include "engine/experiment/experiment.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QGroupBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace gpss {
struct ParsedModel;
} // namespace gpss

namespace gpss::ui {

class DesignBox;
class FactorList;
class GoalBox;

/// The fields of an experiment.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentForm(QWidget* parent = nullptr);

    /// The experiment, except for its model and the options for reading that. Throws ExperimentError.
    [[nodiscard]] Experiment experiment() const;
    void setExperiment(const Experiment& experiment);
    void setWarmup(double time);

    // Each sets the form up for a question. Factors that are there already are kept.
    void proposeSweep();
    /// With an empty expression, the form suggests one.
    void proposeSearch(const QString& expression, bool isMaximum);
    void proposeEffects();

    /// Offers the model's factors and measures.
    void offer(const ParsedModel& model);
    [[nodiscard]] FactorList* factorList() const { return factors_; }

signals:
    /// The form needs the model's factors and measures, so the receiver should call `offer`.
    void modelNeeded();
    /// A field has changed, other than by `setExperiment`.
    void edited();
    /// The user wants to take the points from a file.
    void pointsFileNeeded();

private:
    enum WarmupUnit : std::uint8_t { TimeUnits, Terminations };

    QGroupBox* factorGroup_;
    FactorList* factors_;
    DesignBox* design_;
    QLabel* size_;
    GoalBox* goal_;
    QGroupBox* measureGroup_;
    QPlainTextEdit* measures_;
    QPushButton* addMeasure_;
    QGroupBox* runGroup_;
    QFormLayout* runForm_;
    QSpinBox* replications_;
    QDoubleSpinBox* warmup_;
    QComboBox* warmupUnit_;
    QCheckBox* seeksPrecision_;
    QDoubleSpinBox* precision_;
    QSpinBox* maxReplications_;
    QDoubleSpinBox* confidence_;
    QSpinBox* seed_;
    QPlainTextEdit* commands_;
    QStringList likelyGoals_;

    void connectFields();
    /// Shows the fields that the present choices need, and the size of the design.
    void followChoices();
    [[nodiscard]] QString sizeText() const;
    void retranslate();
};

} // namespace gpss::ui
