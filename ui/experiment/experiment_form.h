#pragma once

#include "engine/experiment/experiment.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QFormLayout;
class QGroupBox;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace gpss {
struct ParsedModel;
} // namespace gpss

namespace gpss::ui {

class FactorList;

/// The fields of an experiment.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentForm(QWidget* parent = nullptr);

    /// The experiment, except for its model and the options for reading that. Throws ExperimentError.
    [[nodiscard]] Experiment experiment() const;
    void setExperiment(const Experiment& experiment);
    void setWarmup(double time);

    /// Offers the model's factors and measures.
    void offer(const ParsedModel& model);
    [[nodiscard]] FactorList* factorList() const { return factors_; }

signals:
    /// The form needs the model's factors and measures, so the receiver should call `offer`.
    void modelNeeded();
    /// A field has changed, other than by `setExperiment`.
    void edited();

private:
    QGroupBox* factorGroup_;
    FactorList* factors_;
    QGroupBox* measureGroup_;
    QPlainTextEdit* measures_;
    QPushButton* addMeasure_;
    QGroupBox* runGroup_;
    QFormLayout* runForm_;
    QSpinBox* replications_;
    QDoubleSpinBox* warmup_;
    QCheckBox* seeksPrecision_;
    QDoubleSpinBox* precision_;
    QSpinBox* maxReplications_;
    QDoubleSpinBox* confidence_;
    QSpinBox* seed_;
    QPlainTextEdit* commands_;

    void retranslate();
};

} // namespace gpss::ui
