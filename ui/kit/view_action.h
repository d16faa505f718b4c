#pragma once

#include "ui/kit/icons.h"

#include <QAction>
#include <QWidget>

namespace gpss::ui {

/// Gives a view an action whose keys work only while the view has the focus. `icon` may be null.
template <class Slot>
QAction* addViewAction(QWidget* view, const char* name, const char* icon, const QList<QKeySequence>& keys,
                       Slot slot) {
    auto* action = new QAction(view);
    action->setObjectName(name);
    if (icon != nullptr)
        action->setIcon(themedIcon(icon));
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    view->addAction(action);
    QObject::connect(action, &QAction::triggered, view, slot);
    return action;
}

} // namespace gpss::ui
