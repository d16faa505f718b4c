#include "ui/chains/time_chart.h"

#include "ui/chains/look.h"
#include "ui/chains/stay_canvas.h"
#include "ui/kit/icons.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/saving.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QImage>
#include <QScrollArea>
#include <QToolBar>

namespace gpss::ui {

struct TimeChart::Parts {
    StayCanvas* canvas = nullptr;
    QToolBar* bar = new QToolBar;
    QAction* zoomIn = nullptr;
    QAction* zoomOut = nullptr;
    QAction* copy = nullptr;
    QAction* save = nullptr;

    QAction* addAction(const char* icon, const std::function<void()>& slot) const {
        QAction* action = bar->addAction(themedIcon(icon), QString());
        action->setObjectName(icon);
        connect(action, &QAction::triggered, canvas, slot);
        canvas->addAction(action);
        return action;
    }

    void retranslate() const {
        zoomIn->setText(tr("Zoom in"));
        zoomIn->setToolTip(tr("Zoom in. The left and right arrow keys move along the time axis."));
        zoomOut->setText(tr("Zoom out"));
        copy->setText(tr("Copy Chart"));
        save->setText(tr("Export Chart…"));
        bar->setAccessibleName(tr("Chart tools"));
    }

    void showFrame() const {
        canvas->showFrame();
        for (QAction* action : bar->actions())
            action->setEnabled(!canvas->isEmpty());
    }
};

TimeChart::TimeChart(Session* session, QWidget* parent) : QWidget(parent), parts_(std::make_unique<Parts>()) {
    Parts& parts = *parts_;
    StayCanvas* canvas = parts.canvas = new StayCanvas(session, this);
    parts.zoomIn = parts.addAction("zoom-in", [canvas] { canvas->zoom(2); });
    parts.zoomOut = parts.addAction("zoom-out", [canvas] { canvas->zoom(0.5); });
    parts.copy = parts.addAction(
        "copy", [canvas] { QGuiApplication::clipboard()->setImage(imageOf(canvas->excerpt())); });
    parts.save = parts.addAction("export", [this] {
        askAndSave(this, tr("Export Chart"), fileNameFor(tr("Time Chart")),
                   {tr("PNG image (*.png)"), tr("SVG image (*.svg)"), tr("PDF document (*.pdf)"),
                    tr("Excel workbook (*.xlsx)"), tr("CSV table (*.csv)")},
                   [this](const QString& path) { return save(path); });
    });
    canvas->setContextMenuPolicy(Qt::ActionsContextMenu);
    parts.bar->setOrientation(Qt::Vertical);
    parts.bar->setIconSize({16, 16});

    auto* area = new QScrollArea(this);
    area->setWidget(canvas);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(area, 1);
    layout->addWidget(parts.bar);
    setFocusProxy(canvas);
    keepTranslated(this, [this] { parts_->retranslate(); });
    showFrames(this, session, [this] { parts_->showFrame(); });
}

TimeChart::~TimeChart() = default;

QString TimeChart::save(const QString& path) const {
    return exportTimeChart(parts_->canvas->excerpt(), path);
}

} // namespace gpss::ui
