#pragma once

#include <QStatusBar>

class QLabel;
class QMenu;
class QToolButton;

namespace gpss::ui {

class Model;
class ModelTabs;

/// Says how the front model's run stands, and shows and switches its encoding, dialect and scheduler.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(ModelTabs* tabs, QWidget* parent = nullptr);

    /// The buttons' menus, for the menu bar too.
    [[nodiscard]] QMenu* encodingMenu() const;
    [[nodiscard]] QMenu* dialectMenu() const;
    [[nodiscard]] QMenu* schedulerMenu() const;

private:
    QToolButton* addMenuButton(const QString& name);
    void fillDialectMenu();
    void fillSchedulerMenu();
    void showDocument();
    static QString runText(Model& model);

    ModelTabs* tabs_;
    QLabel* run_;
    QLabel* position_;
    QToolButton* encoding_;
    QToolButton* dialect_;
    QToolButton* scheduler_;
};

} // namespace gpss::ui
