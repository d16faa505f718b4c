#include "ui/shell/mode_bar.h"

#include "ui/kit/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace gpss::ui {

ModeBar::ModeBar(const QList<QAction*>& modes, const QList<QAction*>& tools) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 4, 3, 4);
    column->setSpacing(4);
    const auto addButton = [column](QAction* action) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setIconSize({20, 20});
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        column->addWidget(button);
        return button;
    };
    QFont captions = font();
    captions.setPointSizeF(fontInfo().pointSizeF() * 0.85);
    for (QAction* mode : modes) {
        QToolButton* button = addButton(mode);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setFont(captions);
    }
    column->addStretch();
    for (QAction* tool : tools)
        addButton(tool);
}

void ModeBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(),
                     mixed(palette().color(QPalette::Window), palette().color(QPalette::WindowText), 0.04F));
    painter.fillRect(width() - 1, 0, 1, height(), palette().mid());
}

} // namespace gpss::ui
