#include "ui/chains/timeline.h"

#include "ui/chains/look.h"
#include "ui/kit/retranslation.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

namespace gpss::ui {
namespace {

constexpr std::uint64_t kMostNotches = 1'000'000'000;

} // namespace

struct Timeline::Parts {
    Session* session = nullptr;
    QLabel* caption = nullptr;
    QSlider* slider = nullptr;
    QLabel* position = nullptr;
    bool isAhead = false; ///< of the frames, because the user has just moved it

    [[nodiscard]] std::uint64_t ticksPerNotch() const {
        return session->frame()->furthest.ticks / kMostNotches + 1;
    }

    void show() {
        const Frame& frame = *session->frame();
        caption->setText(tr("History"));
        slider->setAccessibleName(tr("Timeline of the run"));
        slider->setToolTip(tr("Drag to go to any earlier moment. It counts block entries and commands."));
        slider->setEnabled(frame.furthest.ticks > 0);
        const QString end = countText(frame.furthest.ticks);
        const QString pattern = tr("%1 of %2");
        position->setText(pattern.arg(countText(frame.moment.ticks), end));
        position->setMinimumWidth(position->fontMetrics().horizontalAdvance(pattern.arg(end, end)) + 4);

        isAhead = isAhead && !session->isSettled() && !session->isRunning();
        if (isAhead || slider->isSliderDown())
            return;
        const QSignalBlocker blocker(slider);
        slider->setMaximum(static_cast<int>(frame.furthest.ticks / ticksPerNotch()));
        slider->setSingleStep(std::max(1, slider->maximum() / 500));
        slider->setPageStep(std::max(1, slider->maximum() / 10));
        slider->setValue(static_cast<int>(frame.moment.ticks / ticksPerNotch()));
    }

    void seek(int notch) {
        isAhead = true;
        if (notch == slider->maximum())
            session->seek(session->frame()->furthest);
        else
            session->seekTick(static_cast<std::uint64_t>(notch) * ticksPerNotch());
    }
};

Timeline::Timeline(Session* session, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(Parts{
                           session, new QLabel(this), new QSlider(Qt::Horizontal, this), new QLabel(this)})) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 2);
    layout->addWidget(parts_->caption);
    layout->addWidget(parts_->slider, 1);
    layout->addWidget(parts_->position);
    parts_->position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusProxy(parts_->slider);
    keepTranslated(this, [this] { parts_->show(); });
    connect(parts_->slider, &QSlider::valueChanged, this, [this](int notch) { parts_->seek(notch); });
    connect(session, &Session::frameChanged, this, [this] { parts_->show(); });
}

Timeline::~Timeline() = default;

} // namespace gpss::ui
