#pragma once

#include <QWidget>

#include <memory>

namespace gpss::ui {

class Session;

/// Who held and who awaited each facility, over time.
class FacilityChart : public QWidget {
    Q_OBJECT

public:
    explicit FacilityChart(Session* session, QWidget* parent = nullptr);
    ~FacilityChart() override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
