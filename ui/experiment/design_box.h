#pragma once

#include "engine/experiment/experiment.h"

#include <QWidget>

class QComboBox;

namespace gpss::ui {

/// Chooses which combinations of the factors' values are the points.
class DesignBox : public QWidget {
    Q_OBJECT

public:
    explicit DesignBox(QWidget* parent = nullptr);

    [[nodiscard]] const Design& design() const { return design_; }
    void setDesign(Design design);

signals:
    /// The design stays as it was until the receiver has read a file and called `setDesign`.
    void pointsFileNeeded();
    void edited();

private:
    Design design_;
    QComboBox* type_;
    QComboBox* share_; ///< of a fraction: 1/2, 1/4 and so on

    void takeChoice();
    void retranslate();
};

} // namespace gpss::ui
