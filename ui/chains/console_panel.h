#pragma once

#include <QWidget>

#include <memory>

namespace gpss::ui {

class RunLog;
class Session;

/// The journal, and a line with history that takes any command or block.
class ConsolePanel : public QWidget {
    Q_OBJECT

public:
    ConsolePanel(Session* session, RunLog* log, QWidget* parent = nullptr);
    ~ConsolePanel() override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
