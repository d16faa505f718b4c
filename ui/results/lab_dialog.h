#pragma once

#include "ui/results/lab_choices.h"

#include <QDialog>

class QCheckBox;
class QGroupBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QSpinBox;

namespace gpss::ui {

/// Chooses and orders the sections of a lab report, and takes its title page and its conclusions.
class LabDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Export, Print };

    /// `ownTopic` stands for a topic that is left empty.
    LabDialog(Purpose purpose, const LabChoices& choices, const QString& ownTopic, bool hasExperiment,
              QWidget* parent = nullptr);

    [[nodiscard]] LabChoices choices() const;

private:
    QGroupBox* makeSections(const LabChoices& choices, bool hasExperiment);
    void fillTitlePage(const LabChoices& choices, const QString& ownTopic);
    void moveSection(int by);

    QListWidget* sections_;
    QCheckBox* everyReport_;
    QSpinBox* phaseRows_;
    QGroupBox* titlePage_;
    QPlainTextEdit* institution_;
    std::vector<std::pair<QLineEdit*, QString LabChoices::*>> fields_;
    QPlainTextEdit* conclusions_;
};

} // namespace gpss::ui
