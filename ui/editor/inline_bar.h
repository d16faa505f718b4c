#pragma once

#include <QWidget>

class QToolButton;

namespace gpss::ui {

/// A strip under the text that Escape closes, giving the focus back to the text.
class InlineBar : public QWidget {
    Q_OBJECT

public:
    InlineBar(QWidget* text, QWidget* parent);

    void dismiss();

protected:
    [[nodiscard]] QToolButton* closeButton() const { return close_; }
    QToolButton* addButton();
    bool event(QEvent* event) override;

private:
    QWidget* text_;
    QToolButton* close_;
};

} // namespace gpss::ui
