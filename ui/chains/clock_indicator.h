#pragma once

#include <QWidget>

#include <memory>

namespace gpss::ui {

class Session;

/// The clock and the phase; in a long run, the progress, the rate and the time left.
class ClockIndicator : public QWidget {
    Q_OBJECT

public:
    explicit ClockIndicator(Session* session, QWidget* parent = nullptr);
    ~ClockIndicator() override;

    /// For a projector: 18 points or more.
    void setLargeText(bool isLarge);

    /// All that it shows, in words.
    [[nodiscard]] QString text() const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
