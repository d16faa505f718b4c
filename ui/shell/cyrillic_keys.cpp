#include "ui/shell/cyrillic_keys.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace gpss::ui {
namespace {

/// The same keys in both strings: the three rows of letters, the full stop that stands where a Latin layout
/// has its slash, and then the letters in which Ukrainian differs.
constexpr QStringView kCyrillicKeys = u"ЙЦУКЕНГШЩЗХЪ"
                                      u"ФЫВАПРОЛДЖЭ"
                                      u"ЯЧСМИТЬБЮ"
                                      u"."
                                      u"ЁЇІЄҐ";
constexpr QStringView kLatinKeys = u"QWERTYUIOP[]"
                                   u"ASDFGHJKL;'"
                                   u"ZXCVBNM,."
                                   u"/"
                                   u"`]S'\\";
static_assert(kCyrillicKeys.size() == kLatinKeys.size());

/// Looks in `widget` and its parents, as far as its window.
QAction* actionWithShortcut(const QWidget* widget, const QKeySequence& keys) {
    for (; widget != nullptr; widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
        for (QAction* action : widget->actions()) {
            if (action->isEnabled() && action->shortcuts().contains(keys))
                return action;
        }
    }
    return nullptr;
}

} // namespace

CyrillicKeys::CyrillicKeys() {
    QApplication::instance()->installEventFilter(this);
}

bool CyrillicKeys::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !watched->isWindowType())
        return false;
    const auto* press = static_cast<const QKeyEvent*>(event);
    // Windows reports AltGr, which types Ґ, as Ctrl+Alt.
    if ((press->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != Qt::ControlModifier ||
        press->key() > 0xFFFF)
        return false;
    const qsizetype place = kCyrillicKeys.indexOf(QChar(press->key()).toUpper());
    QWidget* target =
        QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : QApplication::activeWindow();
    if (place < 0 || target == nullptr)
        return false;

    QKeyEvent latin(QEvent::KeyPress, kLatinKeys[place].unicode(), press->modifiers());
    // A text field has first claim to keys such as Ctrl+C.
    QKeyEvent claim(QEvent::ShortcutOverride, latin.key(), latin.modifiers());
    claim.ignore();
    QApplication::sendEvent(target, &claim);
    if (QAction* action = claim.isAccepted() ? nullptr : actionWithShortcut(target, latin.keyCombination()))
        action->trigger();
    else
        QApplication::sendEvent(target, &latin);
    return true;
}

} // namespace gpss::ui
