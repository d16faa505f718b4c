#pragma once

#include <QWidget>

#include <memory>

namespace gpss::ui {

class Session;

/// Says what the last step did, and why, as a list. Choosing a line selects its transaction and its block.
class SentenceBar : public QWidget {
    Q_OBJECT

public:
    explicit SentenceBar(Session* session, QWidget* parent = nullptr);
    ~SentenceBar() override;

    /// For a projector: 18 points or more.
    void setLargeText(bool isLarge);
    /// All the lines as one paragraph.
    [[nodiscard]] QString text() const;

    /// The height that shows every line whole, or else more than the window has. With less, the list scrolls.
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
