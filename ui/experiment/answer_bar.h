#pragma once

#include <QFrame>

#include <optional>

class QLabel;
class QPushButton;

namespace gpss::ui {

class Study;

/// The answer of a study's search, and the button that writes it into the model. It is hidden if the
/// results are not those of a search.
class AnswerBar : public QFrame {
    Q_OBJECT

public:
    explicit AnswerBar(Study* study, QWidget* parent = nullptr);

    /// Call when the results have changed, or the search has ended.
    void refresh();

signals:
    /// The point could not be written, for this reason.
    void refused(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Study* study_;
    QLabel* headline_;
    QLabel* details_;
    QPushButton* write_;
    QLabel* written_;
    std::optional<int> winner_;
    int writtenRevision_ = -1; ///< of the model's text, just after the button changed it

    void writeWinner();
    void showWhetherWritten();
};

} // namespace gpss::ui
