#pragma once

#include <QWidget>

#include <memory>

namespace gpss::ui {

class Session;

/// Lists, adds and removes breakpoints of every type.
class BreakpointPanel : public QWidget {
    Q_OBJECT

public:
    explicit BreakpointPanel(Session* session, QWidget* parent = nullptr);
    ~BreakpointPanel() override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
