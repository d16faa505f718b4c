#pragma once

#include "ui/editor/inline_bar.h"

#include <functional>

class QLabel;
class QLineEdit;

namespace gpss::ui {

/// Asks for one word, such as a new name or a line number, without blocking the window.
class PromptBar : public InlineBar {
    Q_OBJECT

public:
    /// Acts on the answer, or returns why it cannot. The bar then stays open.
    using Handler = std::function<QString(const QString& answer)>;

    PromptBar(QWidget* text, QWidget* parent);

    void ask(const QString& question, const QString& proposal, Handler handler);

private:
    void submit();

    QLabel* question_;
    QLineEdit* answer_;
    QToolButton* accept_;
    QLabel* objection_;
    Handler handler_;
};

} // namespace gpss::ui
