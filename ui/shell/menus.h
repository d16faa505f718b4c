#pragma once

#include "ui/shell/commands.h"

class QMainWindow;
class QMenu;

namespace gpss::ui {

class ModelTabs;
class StatusBar;
class Workspace;
struct Settings;

/// Arranges the commands in the menu bar and the tool bar.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow* window, const Commands& commands, ModelTabs* tabs, Workspace* workspace,
          Settings& settings);

    void makeMenuBar(const StatusBar* status);
    void makeToolBar();

private:
    /// `title` is asked again when the language changes.
    static QMenu* makeMenu(QWidget* parent, QString (*title)());
    void add(QWidget* target, std::initializer_list<Command> group) const;
    void makeFileMenu(const StatusBar* status);
    void makeViewMenu();
    void makePaneMenu(QMenu* view);
    void makeThemeMenu(QMenu* view);
    void makeLanguageMenu(QMenu* view);
    void fillRecentFiles(QMenu* menu);
    void showEditorActions();

    QMainWindow* window_;
    const Commands& commands_;
    ModelTabs* tabs_;
    Workspace* workspace_;
    Settings& settings_;
    QMenu* edit_ = nullptr;
    QMenu* zoom_ = nullptr;
    QMenu* diagram_ = nullptr;
};

} // namespace gpss::ui
