#include "ui/chains/play_control.h"

#include "ui/kit/retranslation.h"
#include "ui/session/session.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>
#include <QToolButton>

#include <algorithm>
#include <array>

namespace gpss::ui {
namespace {

constexpr std::array kPlaySpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0};
constexpr std::array kPlaySteps{StepSize::Phase, StepSize::Move, StepSize::Block};

} // namespace

struct PlayControl::Parts {
    Session* session = nullptr;
    QToolButton* button = nullptr;
    QComboBox* size = nullptr;
    QSlider* speed = nullptr;

    void show() const {
        button->setText(tr("Animate"));
        button->setChecked(session->isPlaying());
        button->setToolTip(tr("Take step after step, until you press it again"));
        const QStringList names{tr("by phase"), tr("by move"), tr("by block")};
        for (int index = 0; index < names.size(); ++index)
            size->setItemText(index, names[index]);
        size->setCurrentIndex(
            static_cast<int>(std::ranges::find(kPlaySteps, session->playStep()) - kPlaySteps.begin()));
        size->setAccessibleName(tr("Size of the animated steps"));
        const QSignalBlocker blocker(speed);
        speed->setValue(static_cast<int>(std::ranges::lower_bound(kPlaySpeeds, session->playSpeed()) -
                                         kPlaySpeeds.begin()));
        speed->setAccessibleName(tr("Speed of the animation"));
        speed->setToolTip(tr("Steps a second: %1").arg(session->playSpeed()));
        speed->setAccessibleDescription(speed->toolTip());
    }
};

PlayControl::PlayControl(Session* session, QWidget* parent)
    : QWidget(parent),
      parts_(std::make_unique<Parts>(
          Parts{session, new QToolButton(this), new QComboBox(this), new QSlider(Qt::Horizontal, this)})) {
    Parts& parts = *parts_;
    parts.button->setCheckable(true);
    parts.button->setAutoRaise(true);
    parts.size->addItems(QStringList(kPlaySteps.size(), QString()));
    parts.size->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    parts.speed->setRange(0, kPlaySpeeds.size() - 1);
    parts.speed->setPageStep(1);
    parts.speed->setFixedWidth(fontMetrics().averageCharWidth() * 11);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 0, 6, 0);
    layout->addWidget(parts.button);
    layout->addWidget(parts.size);
    layout->addWidget(parts.speed);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    keepTranslated(this, [this] { parts_->show(); });

    connect(parts.button, &QToolButton::clicked, this, [this, session] {
        if (session->isPlaying())
            session->pause();
        else
            session->play();
        parts_->show();
    });
    connect(parts.size, &QComboBox::activated, session,
            [session](int index) { session->setPlayStep(kPlaySteps[index]); });
    connect(parts.speed, &QSlider::valueChanged, session,
            [session](int index) { session->setPlaySpeed(kPlaySpeeds[index]); });
    connect(session, &Session::runningChanged, this, [this] { parts_->show(); });
}

PlayControl::~PlayControl() = default;

} // namespace gpss::ui
