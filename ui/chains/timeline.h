#pragma once

#include <QWidget>

#include <memory>

namespace gpss::ui {

class Session;

/// A slider over the whole run so far.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Session* session, QWidget* parent = nullptr);
    ~Timeline() override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
