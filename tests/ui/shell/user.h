#pragma once

#include "ui/editor/model_editor.h"
#include "ui/shell/document.h"
#include "ui/shell/main_window.h"
#include "ui/shell/model_page.h"
#include "ui/shell/model_tabs.h"
#include "ui/shell/settings.h"
#include "ui/shell/workspace.h"

#include <QTemporaryDir>
#include <QTimer>

#include <deque>

namespace gpss::test {

/// Generous, for a busy machine. No test measures time.
inline constexpr int kPatience = 60'000;

/// Sits at a window: presses its keys and answers its dialogs.
class User {
public:
    explicit User(ui::Settings settings = {});

    /// Forgets the settings and the unsaved texts of earlier windows.
    static void forgetEarlierWindows();

    ui::MainWindow& window() { return *window_; }
    ui::ModelPage* front() const { return window_->tabs()->front(); }
    ui::Model& model() const { return front()->model(); }
    ui::PageLayout& panes() const { return *front()->panes(); }
    ui::ModelEditor* editor() const { return front()->editor(); }
    ui::Session& session() const { return model().session(); }
    const ui::Frame& frame() const { return *session().frame(); }

    QString pathOf(const QString& name) const { return folder_.filePath(name); }
    /// Writes a file in the user's own folder, opens it, and returns its path.
    QString open(const QString& name, const QByteArray& bytes);
    /// Ends the window without closing it, as a crash does, and starts another from what is on disk.
    void startAgain();

    /// Such as "Ctrl+F10". It goes to whatever has the focus.
    void press(const char* keys);
    void type(const QString& text);
    /// Presses, and waits until the session has answered.
    [[nodiscard]] bool pressAndSettle(const char* keys);
    [[nodiscard]] bool settle() const;
    /// Clicks the visible button of the window that has this text.
    [[nodiscard]] bool click(const QString& text);
    /// Counts through the panes of the page, and then the side panes.
    void showPane(int index) const;
    /// Types a command in the console, and waits until the session has answered.
    [[nodiscard]] bool command(const QString& text);
    /// The texts of the notice bars and the remarks in view.
    QString notices() const;

    /// Replies are used in order. A dialog that comes when none is left is cancelled.
    void willClick(const QString& button);
    void willChooseFile(const QString& path);
    void willEnter(int number);
    void willReply(std::function<void(QDialog*)> reply) { replies_.push_back(std::move(reply)); }
    /// What each dialog so far has said or offered.
    const QStringList& dialogs() const { return dialogs_; }

private:
    void show(ui::Settings settings);
    void activate();
    void answerDialog();

    QTemporaryDir folder_;
    std::unique_ptr<ui::MainWindow> window_;
    QTimer watch_;
    std::deque<std::function<void(QDialog*)>> replies_;
    QStringList dialogs_;
};

} // namespace gpss::test
