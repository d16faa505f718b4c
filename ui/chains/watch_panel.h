#pragma once

#include <QWidget>

#include <memory>

namespace gpss::ui {

class Session;

/// Expressions and their present values.
class WatchPanel : public QWidget {
    Q_OBJECT

public:
    explicit WatchPanel(Session* session, QWidget* parent = nullptr);
    ~WatchPanel() override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
