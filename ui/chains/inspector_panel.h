#pragma once

#include <QWidget>

#include <memory>

namespace gpss::ui {

class Session;

/// The selected transaction: its parameters, its family, what it waits for, and its path.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    explicit InspectorPanel(Session* session, QWidget* parent = nullptr);
    ~InspectorPanel() override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
