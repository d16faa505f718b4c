#pragma once

#include <QWidget>

#include <memory>

namespace gpss::ui {

class Session;

/// What went on at each facility, storage and queue, over time.
class TimeChart : public QWidget {
    Q_OBJECT

public:
    explicit TimeChart(Session* session, QWidget* parent = nullptr);
    ~TimeChart() override;

    /// Exports the stretch of time that is in view. Returns what went wrong, or an empty string.
    [[nodiscard]] QString save(const QString& path) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
