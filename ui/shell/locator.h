#pragma once

#include "ui/shell/locator_entries.h"

#include <QFrame>
#include <QPointer>

class QLineEdit;
class QTreeWidget;

namespace gpss::ui {

class MainWindow;

/// A search field over the window, which finds labels, entities, lines and commands.
class Locator : public QFrame {
    Q_OBJECT

public:
    explicit Locator(MainWindow* window);

    void open();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showMatches();
    void dismiss();
    void choose();

    MainWindow* window_;
    QLineEdit* query_;
    QTreeWidget* list_;
    std::vector<LocatorEntry> entries_;
    std::vector<LocatorEntry> matches_; ///< one for each row of the list
    QPointer<QWidget> focusedBefore_;
};

} // namespace gpss::ui
