#pragma once

#include "ui/experiment/chart_cut.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;

namespace gpss::ui {

/// For each factor that is on no axis, whether it is held at a value, or has a line or a chart for each
/// value.
class OtherFactors : public QWidget {
    Q_OBJECT

public:
    /// With `onlyHeld`, as for a heat map, each factor is held at a value.
    explicit OtherFactors(bool onlyHeld, QWidget* parent = nullptr);

    /// Forgets the user's choices, unless the factors are the same as before.
    void setExperiment(const Experiment& experiment);
    /// Shows the choices for all factors but `axes`, and adds them to `cut`, whose landmark they may follow.
    void completeCut(ChartCut& cut, const std::set<std::size_t>& axes);

signals:
    void changed();

private:
    enum Choice : std::uint8_t { AtLandmark, Lines, Facets };

    struct Row {
        QLabel* name;
        QComboBox* choice;
        bool isChosen = false; ///< by the user
    };

    int firstValue_; ///< the index of a factor's first value among its choices
    Experiment experiment_;
    QGridLayout* layout_;
    std::vector<Row> rows_;

    void choose(std::size_t factor);
    void retranslate();
};

} // namespace gpss::ui
