#pragma once

#include "engine/experiment/experiment.h"

#include <QGroupBox>

class QComboBox;
class QFormLayout;
class QPlainTextEdit;
class QSpinBox;

namespace gpss::ui {

/// The fields of a search. With no goal, only the choice of one is on view.
class GoalBox : public QGroupBox {
    Q_OBJECT

public:
    explicit GoalBox(QWidget* parent = nullptr);

    [[nodiscard]] bool hasGoal() const;
    /// Throws ExperimentError for a limit that cannot be read.
    [[nodiscard]] std::optional<Objective> goal() const;
    void setGoal(const std::optional<Objective>& goal);
    /// Keeps the limits and the budget. With an empty expression, the first that was offered is taken.
    void seek(const QString& expression, bool isMaximum);
    void offer(const QStringList& expressions);
    /// Moves on to the first field that the user still has to consider.
    void focusNextField();

signals:
    /// The box needs the model's expressions, so the receiver should call `offer`.
    void candidatesNeeded();
    void edited();

private:
    enum Direction : std::uint8_t { NoGoal, Minimise, Maximise };

    QFormLayout* form_;
    QComboBox* direction_;
    QComboBox* expression_;
    QPlainTextEdit* limits_;
    QSpinBox* budget_;

    void showFields();
    void retranslate();
};

} // namespace gpss::ui
