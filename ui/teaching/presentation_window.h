#pragma once

#include <QWidget>

#include <memory>

namespace gpss {
struct Translation;
} // namespace gpss

namespace gpss::ui {

class LessonPlayer;
class Session;

/// A run for a projector: the clock, the sentence, the chains, and the diagram, the source or the lesson.
/// It is a window of its own. PageDown and PageUp step, and Escape closes it.
class PresentationWindow : public QWidget {
    Q_OBJECT

public:
    /// While `lesson` has a lesson open, PageDown and PageUp turn its pages. It may be null.
    PresentationWindow(Session* session, LessonPlayer* lesson, QWidget* parent = nullptr);
    ~PresentationWindow() override;

    /// The model that the session runs.
    void setModel(const std::shared_ptr<const Translation>& translation);
    /// Fills the parent's screen.
    void present();

signals:
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
