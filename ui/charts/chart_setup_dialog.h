#pragma once

#include "ui/charts/chart_data.h"

#include <QDialog>

#include <array>

class QCheckBox;
class QGroupBox;
class QLabel;
class QLineEdit;

namespace gpss::ui {

/// Asks for a chart's titles, the ends of its axes, and which axes are logarithmic.
class ChartSetupDialog : public QDialog {
    Q_OBJECT

public:
    /// `chart` has its own titles, which are shown in the fields that are empty.
    ChartSetupDialog(const ChartData& chart, const ChartSetup& setup, QWidget* parent = nullptr);

    [[nodiscard]] ChartSetup setup() const;
    /// Stays open, and says why, if an axis cannot be drawn as asked.
    void accept() override;

private:
    struct AxisFields {
        QGroupBox* box = nullptr;
        QLineEdit* title = nullptr;
        QLineEdit* low = nullptr;
        QLineEdit* high = nullptr;
        QCheckBox* logarithmic = nullptr;

        [[nodiscard]] AxisScale scale() const;
        [[nodiscard]] QString problem() const;
    };

    static AxisFields makeAxis(const QString& name, const QString& prefix, const QString& ownTitle,
                               bool isNumeric);
    void fill(const ChartSetup& setup);

    QLineEdit* title_;
    std::array<AxisFields, 2> axes_; ///< x, then y
    QLabel* refusal_;
};

} // namespace gpss::ui
