#include "ui/chains/facility_chart.h"

#include "ui/chains/look.h"
#include "ui/chains/stay_canvas.h"
#include "ui/kit/retranslation.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QToolButton>

namespace gpss::ui {

struct FacilityChart::Parts {
    StayCanvas* canvas = nullptr;
    QToolButton* zoomIn = nullptr;
    QToolButton* zoomOut = nullptr;

    void retranslate() const {
        zoomIn->setAccessibleName(tr("Zoom in"));
        zoomIn->setToolTip(tr("Zoom in. The left and right arrow keys move along the time axis."));
        zoomOut->setAccessibleName(tr("Zoom out"));
        zoomOut->setToolTip(tr("Zoom out"));
    }
};

FacilityChart::FacilityChart(Session* session, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(Parts{new StayCanvas(session, this),
                                                            new QToolButton(this), new QToolButton(this)})) {
    StayCanvas* canvas = parts_->canvas;
    auto* area = new QScrollArea(this);
    area->setWidget(canvas);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    parts_->zoomIn->setText("+");
    parts_->zoomOut->setText("−");
    auto* side = new QVBoxLayout;
    side->setContentsMargins(2, 2, 2, 2);
    for (QToolButton* button : {parts_->zoomIn, parts_->zoomOut}) {
        button->setAutoRaise(true);
        side->addWidget(button);
    }
    side->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(area, 1);
    layout->addLayout(side);
    setFocusProxy(canvas);
    keepTranslated(this, [this] { parts_->retranslate(); });

    connect(parts_->zoomIn, &QToolButton::clicked, canvas, [canvas] { canvas->zoom(2); });
    connect(parts_->zoomOut, &QToolButton::clicked, canvas, [canvas] { canvas->zoom(0.5); });
    showFrames(this, session, [canvas] { canvas->showFrame(); });
}

FacilityChart::~FacilityChart() = default;

} // namespace gpss::ui
