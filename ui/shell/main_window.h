#pragma once

#include "ui/shell/commands.h"

#include <QMainWindow>

#include <functional>
#include <memory>

namespace gpss::ui {

class ModelPage;
class ModelTabs;
class Workspace;
struct Settings;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens the tabs that `settings` lists. The theme and the language must have been applied.
    explicit MainWindow(Settings settings, QWidget* parent = nullptr);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// The size of the first window, which with its frame fits a screen that has this much room.
    static QSize firstSize(const QSize& room);

    /// Opens a model or an experiment, or says why it cannot. Returns the page of a model.
    ModelPage* openFile(const QString& path, const QString& encoding = {});
    /// `fileName` is that of an example of the gallery. False if there is no such example.
    bool openExample(const QString& fileName);
    /// Offers the texts that a window left unsaved when its program died.
    void offerRecovery();

    /// Opens the user manual in a window of its own. An empty `page` gives the first.
    void showManual(const QString& page);

    [[nodiscard]] QAction* action(Command command) const;
    [[nodiscard]] ModelTabs* tabs() const;
    [[nodiscard]] Workspace* workspace() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;

    void on(Command command, const std::function<void()>& act);
    /// The command brings the front page into view, and acts on it.
    void onPage(Command command, const std::function<void(ModelPage&)>& act);
    void connectFileCommands();
    void connectRunCommands();
    void connectModeCommands();
    void connectViewCommands();
    void connectDocuments();
    void restoreState();
    void storeState();
    void keepUnsavedTexts();
    void updateCommands();
    void updateTitle();
    void askFilesToOpen();
    void askSettings();
    void notify(const QString& text);
};

} // namespace gpss::ui
