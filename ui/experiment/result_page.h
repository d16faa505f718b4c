#pragma once

// What the pages of the results share.

#include <QList>

#include <functional>

class QVBoxLayout;
class QWidget;

namespace gpss::ui {

/// Adds a row of controls. `refresh` is called when a combo box among them changes.
void addControls(QVBoxLayout* page, const QList<QWidget*>& controls, const std::function<void()>& refresh);
/// Gives each control its accessible name, which is also its tip.
void nameControls(const QList<std::pair<QWidget*, QString>>& names);

} // namespace gpss::ui
