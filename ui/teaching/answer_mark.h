#pragma once

#include <QWidget>

namespace gpss::ui {

/// A green disc with a tick for a right answer, or a red square with a cross for a wrong one. It is as tall
/// as a line of its font.
class AnswerMark : public QWidget {
    Q_OBJECT

public:
    explicit AnswerMark(QWidget* parent = nullptr);

    /// The mark is hidden until this is called.
    void setRight(bool isRight);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool isRight_ = false;
};

} // namespace gpss::ui
