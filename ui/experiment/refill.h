#pragma once

#include <QComboBox>

#include <algorithm>

namespace gpss::ui {

/// Replaces the items without a signal. The choice is kept if it is still offered, and else is `fallback`.
inline void refill(QComboBox* box, const QStringList& items, int fallback = 0) {
    const QSignalBlocker blocker(box);
    const auto kept = static_cast<int>(items.indexOf(box->currentText()));
    box->clear();
    box->addItems(items);
    box->setCurrentIndex(kept >= 0 ? kept : std::min(std::max(fallback, 0), box->count() - 1));
}

} // namespace gpss::ui
