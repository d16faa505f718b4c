#pragma once

#include <QEvent>
#include <QList>

#include <functional>

class QWidget;

namespace gpss::ui {

/// Calls `respond` whenever `widget` gets an event of one of these types, such as a change of palette.
void onChange(QWidget* widget, QList<QEvent::Type> types, std::function<void()> respond);

/// Calls `setTexts` now, and again whenever the language changes while `widget` lives.
void keepTranslated(QWidget* widget, std::function<void()> setTexts);

} // namespace gpss::ui
