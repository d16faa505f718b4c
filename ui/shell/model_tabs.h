#pragma once

#include "ui/shell/recovery.h"

#include <QFileSystemWatcher>
#include <QTabWidget>
#include <QTimer>

namespace gpss::ui {

class Arrangement;
class ModelPage;
struct Settings;

/// The open models, each on its own page.
class ModelTabs : public QTabWidget {
    Q_OBJECT

public:
    /// Keeps the recent files and the zoom of `settings` up to date. The rest is for each ModelPage.
    ModelTabs(Settings& settings, Arrangement* arrangement, QAction* vectors);
    ~ModelTabs() override;

    /// Null if none is open.
    [[nodiscard]] ModelPage* front() const;
    [[nodiscard]] QList<ModelPage*> pages() const;
    void bringToFront(ModelPage* page);

    /// Brings the file to the front, reading it if need be. Null, after a message, if it cannot be read.
    ModelPage* open(const QString& path, const QString& encoding = {});
    /// The same for a text that has no file. A tab that still holds just that text is used again.
    ModelPage* openText(const QString& title, const QString& text);
    ModelPage* openNew();
    /// Opens the experiment in the page of the model that it names, or says why it cannot.
    void openExperiment(const QString& path);

    /// These return false if the user cancels, or a file cannot be written.
    bool closePage(ModelPage* page);
    bool saveAll();
    bool mayCloseAll();

    void storeTabs();
    /// Reopens the tabs of the settings, and returns the paths that could not be read.
    QStringList restoreTabs();
    [[nodiscard]] std::vector<UnsavedText> unsavedTexts() const;
    void recover(const UnsavedText& unsaved);

    void checkDisk();
    /// Gives every page the font, the zoom and the default encoding of the settings.
    void applySettings();

signals:
    void pageAdded(gpss::ui::ModelPage* page);
    void frontChanged();
    /// Another page is in front, or something has changed in the front page's text, cursor or run.
    void frontStateChanged();
    /// The user is to see the front page.
    void attentionWanted();
    void recentFilesChanged();

private:
    void add(ModelPage* page);
    void applySettingsTo(ModelPage* page) const;
    void follow(ModelPage* page);
    void label(ModelPage* page);
    void remember(const QString& path);
    void watchFiles();
    void checkIncludedFiles(const ModelPage* except = nullptr) const;
    ModelPage* addUntitled(const QString& title, const QString& text);
    /// Null, with the cause in `problem`, if the file cannot be read.
    ModelPage* read(const QString& path, const QString& encoding, QString& problem);

    Settings& settings_;
    Arrangement* arrangement_;
    QAction* vectors_;
    QFileSystemWatcher watcher_;
    QTimer diskDelay_;
};

} // namespace gpss::ui
