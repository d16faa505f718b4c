#include "ui/chains/clock_indicator.h"

#include "ui/chains/look.h"
#include "ui/kit/fonts.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/run_colours.h"

#include <QPainter>

#include <array>
#include <cmath>

namespace gpss::ui {

struct ClockIndicator::Parts {
    ClockIndicator* widget = nullptr;
    Session* session = nullptr;
    bool isLarge = false;
    qsizetype clockDigits = 4; ///< only grows during a run, so that the phases stay where they are
    std::uint64_t generation = 0;

    [[nodiscard]] QFont clockFont() const {
        QFont font = boldFont(widget->font());
        font.setPointSizeF(QFontInfo(font).pointSizeF() * (isLarge ? 1.8 : 1.3));
        return font;
    }

    [[nodiscard]] int gap() const { return widget->fontMetrics().height() / 2; }
    [[nodiscard]] int captionWidth() const {
        return widget->fontMetrics().horizontalAdvance(tr("Clock")) + gap();
    }
    [[nodiscard]] int clockWidth() const {
        return captionWidth() + QFontMetrics(clockFont()).horizontalAdvance(QString(clockDigits, '0')) +
               2 * gap();
    }
    [[nodiscard]] int widthOf(const QString& phase) const {
        return QFontMetrics(boldFont(widget->font())).horizontalAdvance(phase) + 2 * gap();
    }
    [[nodiscard]] int phasesWidth() const {
        int width = 5 * gap() + 2;
        for (const QString& name : phaseNames())
            width += widthOf(name);
        return width;
    }

    static std::array<QString, 3> phaseNames() { return {tr("Input"), tr("Clock update"), tr("Scan")}; }

    static QString durationText(double seconds) {
        if (seconds < 90)
            return tr("%1 s").arg(std::ceil(seconds));
        return seconds < 90 * 60 ? tr("%1 min").arg(std::round(seconds / 60))
                                 : tr("%1 h").arg(seconds / 3600, 0, 'f', 1);
    }

    static QString paceText(const Frame& frame) {
        QStringList parts;
        if (frame.progress > 0)
            parts << tr("%1 %").arg(std::floor(frame.progress * 100));
        if (frame.rate >= 1e6)
            parts << tr("%1 M blocks/s").arg(frame.rate / 1e6, 0, 'f', 1);
        else if (frame.rate > 0)
            parts << tr("%1 blocks/s").arg(countText(std::llround(frame.rate)));
        if (frame.secondsLeft)
            parts << tr("%1 left").arg(durationText(*frame.secondsLeft));
        return parts.isEmpty() ? tr("Running") : parts.join(" · ");
    }

    void paintPace(QPainter& painter, const QRectF& room, const Frame& frame) const {
        QRectF done = room;
        done.setWidth(room.width() * std::clamp(frame.progress, 0.0, 1.0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(backgroundOf(Tint::Active, widget->palette()));
        painter.drawRoundedRect(done, 4, 4);
        painter.setPen(foregroundOf(Tint::Active, widget->palette()));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(room, 4, 4);
        painter.setPen(widget->palette().color(QPalette::WindowText));
        painter.drawText(room, Qt::AlignCenter,
                         widget->fontMetrics().elidedText(paceText(frame), Qt::ElideRight,
                                                          static_cast<int>(room.width())));
    }

    void paintPhases(QPainter& painter, QRectF room, const Frame& frame) const {
        const QPalette& palette = widget->palette();
        const bool showsAll = room.width() + 2 >= phasesWidth();
        const auto names = phaseNames();
        for (std::size_t index = 0; index < names.size(); ++index) {
            const bool isNow = static_cast<std::size_t>(frame.phase) == index + 1;
            if (!isNow && !showsAll)
                continue;
            room.setWidth(widthOf(names[index]));
            if (isNow) {
                painter.setPen(QPen(foregroundOf(Tint::Active, palette), 1.5));
                painter.setBrush(backgroundOf(Tint::Active, palette));
                painter.drawRoundedRect(room, 4, 4);
            }
            painter.setFont(isNow ? boldFont(widget->font()) : widget->font());
            painter.setPen(isNow ? palette.color(QPalette::Text) : quietColour(palette));
            painter.drawText(room, Qt::AlignCenter, names[index]);
            room = QRectF(room.right(), room.top(), 2.5 * gap(), room.height());
            painter.setFont(widget->font());
            painter.setPen(quietColour(palette));
            if (showsAll && index + 1 < names.size())
                painter.drawText(room, Qt::AlignCenter, index == 0 ? "→" : "↔");
            room.moveLeft(room.right());
        }
    }

    void showFrame() {
        const Frame& frame = *session->frame();
        const qsizetype least =
            std::exchange(generation, frame.generation) == frame.generation ? clockDigits : 4;
        if (const qsizetype digits = std::max(least, clockText(frame.clock).size());
            std::exchange(clockDigits, digits) != digits)
            widget->updateGeometry();
        widget->setAccessibleName(widget->text());
        widget->update();
    }
};

ClockIndicator::ClockIndicator(Session* session, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(Parts{this, session})) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(session, &Session::frameChanged, this, [this] { parts_->showFrame(); });
    parts_->showFrame();
    onChange(this, {QEvent::LanguageChange}, [this] {
        parts_->showFrame();
        updateGeometry();
    });
}

ClockIndicator::~ClockIndicator() = default;

void ClockIndicator::setLargeText(bool isLarge) {
    parts_->isLarge = isLarge;
    setLargeFont(this, isLarge);
    updateGeometry();
}

QString ClockIndicator::text() const {
    const Frame& frame = *parts_->session->frame();
    return tr("Clock") + ' ' + clockText(frame.clock) + ", " +
           (frame.status == Status::Running ? Parts::paceText(frame) : titleOf(frame.phase));
}

QSize ClockIndicator::sizeHint() const {
    const int pace = fontMetrics().horizontalAdvance(
        Parts::paceText(Frame{.progress = 0.5, .rate = 5e7, .secondsLeft = 600}));
    return {parts_->clockWidth() +
                std::max(parts_->phasesWidth(), parts_->isLarge ? 0 : pace + parts_->gap()) + parts_->gap(),
            minimumSizeHint().height()};
}

QSize ClockIndicator::minimumSizeHint() const {
    return {parts_->clockWidth() + parts_->widthOf(Parts::phaseNames()[1]) + 2 * parts_->gap(),
            QFontMetrics(parts_->clockFont()).height() + 6};
}

void ClockIndicator::paintEvent(QPaintEvent* /*event*/) {
    const Frame& frame = *parts_->session->frame();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect room = rect().adjusted(parts_->gap(), 0, 0, 0);
    painter.setPen(quietColour(palette()));
    painter.drawText(room, Qt::AlignVCenter, tr("Clock"));
    painter.setFont(parts_->clockFont());
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(room.adjusted(parts_->captionWidth(), 0, 0, 0), Qt::AlignVCenter,
                     frame.status == Status::Empty ? "–" : clockText(frame.clock));

    painter.setFont(font());
    const double tall = std::min(height() - 2, fontMetrics().height() * 4 / 3 + 1);
    const QRectF rest(parts_->clockWidth() + 0.5, std::floor((height() - tall) / 2) + 0.5,
                      width() - parts_->clockWidth() - 2, tall);
    if (frame.status == Status::Running)
        parts_->paintPace(painter, rest, frame);
    else
        parts_->paintPhases(painter, rest, frame);
}

} // namespace gpss::ui
