#pragma once

// The kinds of field that the parts of the experiment's form share.

#include <QStringList>

class QFormLayout;
class QPlainTextEdit;
class QSpinBox;
class QWidget;

namespace gpss::ui {

QSpinBox* countBox(int most);
QPlainTextEdit* linesBox(int lines);
/// The lines that are not blank, trimmed.
QStringList linesOf(const QPlainTextEdit* box);
/// Gives a field of the form its label, its accessible name and its tip.
void nameField(const QFormLayout& form, QWidget* field, const QString& name, const QString& tip);

} // namespace gpss::ui
