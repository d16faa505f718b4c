#pragma once

#include <QWidget>

#include <memory>

namespace gpss::ui {

class LessonPlayer;
class Session;

/// The catalogue of lessons, and the open lesson page by page. Turning a page steps the session.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    explicit LessonPanel(Session* session, QWidget* parent = nullptr);
    ~LessonPanel() override;

    /// Closes the lesson, lists them all, and takes the focus.
    void showCatalogue();
    /// `id` is the lesson's file name without language and extension, such as `01-three-phases`.
    /// Returns whether it can be read. Its first page appears once it has been rehearsed.
    bool openLesson(const QString& id);

    /// A teacher's own lessons are listed after the built-in ones. Empty: there are none.
    void setFolder(const QString& folder);
    [[nodiscard]] QString folder() const;

    /// For `PresentationWindow`.
    [[nodiscard]] LessonPlayer* player() const;

signals:
    /// Before it returns, the receiver must show `text` as a document and pass it to `Session::load` with no
    /// overrides. It should reuse the document if that is still open and unchanged. `path` is empty for a
    /// built-in lesson.
    void modelRequested(const QString& title, const QString& text, const QString& path);
    /// The user chose another folder: keep it in the settings.
    void folderChanged(const QString& folder);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
