#pragma once

#include <QWidget>

#include <memory>

namespace gpss::ui {

class Session;

/// The current and the future events chain.
class ChainsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChainsPanel(Session* session, QWidget* parent = nullptr);
    ~ChainsPanel() override;

    /// For a projector: 18 points or more.
    void setLargeText(bool isLarge);
    /// Shows the vectors of the textbooks in place of columns.
    void setVectors(bool showsVectors);
    [[nodiscard]] bool showsVectors() const;

signals:
    void vectorsToggled(bool showsVectors);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
