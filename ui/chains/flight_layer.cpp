#include "ui/chains/flight_layer.h"

#include "ui/chains/look.h"
#include "ui/kit/run_colours.h"

#include <QPainter>

#include <cmath>

namespace gpss::ui {

FlightLayer::FlightLayer(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&animation_, &QVariantAnimation::finished, this, &QWidget::hide);
}

void FlightLayer::launch(std::vector<Flight> flights, int milliseconds) {
    animation_.stop();
    flights_ = std::move(flights);
    setVisible(!flights_.empty());
    if (flights_.empty())
        return;
    setGeometry(parentWidget()->rect());
    raise();
    animation_.setDuration(milliseconds);
    animation_.start();
}

void FlightLayer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (const Flight& flight : flights_) {
        if (flight.lands)
            painter.fillRect(flight.to, palette().color(QPalette::Base));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(boldFont(font()));
    const double share = animation_.currentValue().toDouble();
    const auto between = [share](int from, int to) { return std::lerp(from, to, share); };
    for (const Flight& flight : flights_) {
        const QRectF card(between(flight.from.x(), flight.to.x()) + 1,
                          between(flight.from.y(), flight.to.y()) + 1,
                          between(flight.from.width(), flight.to.width()) - 2, flight.from.height() - 2);
        painter.setOpacity(flight.lands ? 1 : 1 - share * share);
        painter.setPen(QPen(foregroundOf(Tint::Active, palette()), 2));
        painter.setBrush(backgroundOf(Tint::Active, palette()));
        painter.drawRoundedRect(card, 4, 4);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(card.adjusted(fontMetrics().height(), 0, 0, 0), Qt::AlignVCenter, flight.text);
    }
}

} // namespace gpss::ui
