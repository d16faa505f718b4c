#pragma once

#include <QObject>

namespace gpss::ui {

/// While it lives, a Ctrl shortcut works by its key's place on a Russian or Ukrainian keyboard layout.
/// Qt does that itself only for letters, and only if a Latin layout is installed too. This takes the key
/// presses that Qt found no shortcut for.
class CyrillicKeys : public QObject {
public:
    CyrillicKeys();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace gpss::ui
