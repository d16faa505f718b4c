#pragma once

#include <QWidget>

#include <memory>

namespace gpss {
struct Translation;
} // namespace gpss

namespace gpss::ui {

class LessonPlayer;
class Session;

/// A run for a projector: the clock, the termination counter, a lesson's page, the time axis and the Stage.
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
    void present(int enlargement = 0);

    /// How many steps larger than usual the text is. It never falls below 18 points.
    [[nodiscard]] int enlargement() const;
    void setEnlargement(int steps);

signals:
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
