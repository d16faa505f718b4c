#include "ui/chains/look.h"

#include "engine/source/message_text.h"
#include "ui/kit/retranslation.h"

#include <QCoreApplication>
#include <QWidget>

namespace gpss::ui {
namespace {

constexpr double kProjectorPoints = 18;

struct RunWords {
    Q_DECLARE_TR_FUNCTIONS(RunWords)
};

} // namespace

void setLargeFont(QWidget* widget, bool isLarge) {
    widget->setFont({});
    if (isLarge && widget->font().pointSizeF() < kProjectorPoints) {
        QFont font;
        font.setPointSizeF(kProjectorPoints);
        widget->setFont(font);
    }
}

void showFrames(QWidget* widget, Session* session, std::function<void()> show) {
    QObject::connect(session, &Session::frameChanged, widget, [widget, show] {
        if (widget->isVisible())
            show();
    });
    onChange(widget, {QEvent::Show}, std::move(show));
}

const Frame* frameToCompare(const Session& session) {
    return session.frame()->status != Status::Running ? session.previousStop().get() : nullptr;
}

QString entityText(const Frame& frame, const EntityRef& entity) {
    if (entity.kind == Kind::None)
        return entity == kTerminationOwner ? RunWords::tr("the termination counter")
                                           : RunWords::tr("the clock");
    return causeOf(nounOf(entity.kind)) + ' ' + frame.nameOf(entity);
}

QString shortBlockText(const Frame& frame, int block) {
    const BlockRow* row = frame.block(block);
    if (row == nullptr)
        return block == 0 ? "-" : QString::number(block);
    return QString::number(block) + ' ' + QString::fromUtf8(infoOf(row->verb).name);
}

QString blockText(const Frame& frame, int block) {
    const BlockRow* row = frame.block(block);
    return row != nullptr ? QString::number(block) + ' ' + QString::fromStdString(row->text).simplified()
                          : "-";
}

} // namespace gpss::ui
