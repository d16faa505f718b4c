#pragma once

#include <QWidget>

#include <memory>

namespace gpss::ui {

class Session;

/// Says what the last step did, and why.
class SentenceBar : public QWidget {
    Q_OBJECT

public:
    explicit SentenceBar(Session* session, QWidget* parent = nullptr);
    ~SentenceBar() override;

    /// For a projector: 18 points or more.
    void setLargeText(bool isLarge);
    [[nodiscard]] QString text() const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
