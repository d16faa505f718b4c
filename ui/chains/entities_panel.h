#pragma once

#include <QWidget>

#include <memory>

namespace gpss::ui {

class Session;

/// Every entity as it is now, with the chains that it owns.
class EntitiesPanel : public QWidget {
    Q_OBJECT

public:
    explicit EntitiesPanel(Session* session, QWidget* parent = nullptr);
    ~EntitiesPanel() override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
