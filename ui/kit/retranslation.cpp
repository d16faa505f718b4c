#include "ui/kit/retranslation.h"

#include <QWidget>

namespace gpss::ui {
namespace {

class ChangeWatcher : public QObject {
public:
    ChangeWatcher(QWidget* widget, QList<QEvent::Type> types, std::function<void()> respond)
        : QObject(widget), types_(std::move(types)), respond_(std::move(respond)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (types_.contains(event->type()))
            respond_();
        return false;
    }

private:
    QList<QEvent::Type> types_;
    std::function<void()> respond_;
};

} // namespace

void onChange(QWidget* widget, QList<QEvent::Type> types, std::function<void()> respond) {
    widget->installEventFilter(new ChangeWatcher(widget, std::move(types), std::move(respond)));
}

void keepTranslated(QWidget* widget, std::function<void()> setTexts) {
    setTexts();
    onChange(widget, {QEvent::LanguageChange}, std::move(setTexts));
}

} // namespace gpss::ui
