#pragma once

#include "engine/source/position.h"
#include "ui/editor/inline_bar.h"

#include <vector>

class QLabel;
class QListWidget;

namespace gpss::ui {

/// Lists places in the text to choose from: the uses of a name, or the outline.
class PlacesBar : public InlineBar {
    Q_OBJECT

public:
    struct Entry {
        Span span;
        QString text;
    };

    PlacesBar(QWidget* text, QWidget* parent);

    void list(const QString& title, std::vector<Entry> entries, int current);

signals:
    /// `isFinal` is false while the user only moves through the list.
    void chosen(const gpss::Span& span, bool isFinal);

private:
    QLabel* title_;
    QListWidget* list_;
    std::vector<Entry> entries_;
};

} // namespace gpss::ui
