#pragma once

#include <QObject>
#include <QPointer>

namespace gpss::ui {

class LessonPlayer;
class ModelPage;
class ModelTabs;
class PresentationWindow;
class Workspace;
struct Settings;

/// Gives the reference, the lessons, predict mode, the presentation and the worksheets their models.
class TeachingTools : public QObject {
    Q_OBJECT

public:
    TeachingTools(ModelTabs* tabs, Workspace* workspace, Settings& settings);
    ~TeachingTools() override;

    /// Explains the word at the cursor.
    void explain();
    /// An empty word gives the contents.
    void showReference(const QString& word);
    void showLessons();
    void predict(ModelPage& page);
    void present(ModelPage& page);
    void makeWorksheets(ModelPage& page);

private:
    QWidget* makeReference();
    QWidget* makeLessons();
    void loadLesson(const QString& title, const QString& text, const QString& path);
    void plotForLesson();
    void showLessonFigure();
    void dropPresentation();

    ModelTabs* tabs_;
    Workspace* workspace_;
    Settings& settings_;
    LessonPlayer* player_ = nullptr; ///< null until the lessons are first shown
    QPointer<ModelPage> lessonPage_;
    QPointer<ModelPage> presentedPage_;
    QPointer<PresentationWindow> presentation_;
    int enlargement_ = 0; ///< of the last presentation, whose successor keeps it
};

} // namespace gpss::ui
