#pragma once

#include <QDialog>

namespace gpss::ui {

struct Settings;

/// Asks for the editor's font, the language, the theme and the default encoding.
/// OK writes them to the settings, and the caller puts them into effect.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Settings& settings, QWidget* parent);
};

} // namespace gpss::ui
