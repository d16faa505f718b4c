#pragma once

#include "engine/course/prediction.h"

#include <QWidget>

#include <memory>

namespace gpss::ui {

class Session;
struct Frame;

/// The result refers to `frame`.
RunView runViewOf(const Frame& frame);

/// Asks what the next phase will do, steps it, and says what was wrong and why.
/// Before a step it makes the session emit `modelNeeded`.
class PredictPanel : public QWidget {
    Q_OBJECT

public:
    explicit PredictPanel(Session* session, QWidget* parent = nullptr);
    ~PredictPanel() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
