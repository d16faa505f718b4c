#pragma once

#include <QWidget>

#include <memory>

namespace gpss::ui {

class Session;

/// Animated play: a button, the size of the steps, and their speed.
class PlayControl : public QWidget {
    Q_OBJECT

public:
    explicit PlayControl(Session* session, QWidget* parent = nullptr);
    ~PlayControl() override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
