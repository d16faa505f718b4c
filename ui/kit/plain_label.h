#pragma once

#include <QLabel>

namespace gpss::ui {

/// A label that wraps, and never reads its text as markup, so it can show what a user wrote.
inline QLabel* plainLabel(const QString& text = {}) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

/// A plain label whose text can be selected.
inline QLabel* noteLabel() {
    QLabel* note = plainLabel();
    note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return note;
}

} // namespace gpss::ui
