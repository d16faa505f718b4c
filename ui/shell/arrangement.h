#pragma once

#include "ui/shell/pane.h"

#include <QObject>
#include <QVariantMap>

class QAction;

namespace gpss::ui {

class Commands;

/// The mode, the sizes and the switches. All pages share them, so that nothing jumps when a tab is chosen.
class Arrangement : public QObject {
    Q_OBJECT

public:
    /// How the user has divided the window in Edit or in Step.
    struct Sizes {
        QByteArray columns; ///< a QSplitter's state, which is empty until the user drags a handle
        int lowerShare = 0; ///< the lower pane's share of the height, in thousandths
    };

    explicit Arrangement(const Commands& commands);

    [[nodiscard]] Mode mode() const { return mode_; }
    void setMode(Mode mode);
    [[nodiscard]] Sizes& sizes() { return mode_ == Mode::Step ? stepSizes_ : editSizes_; }

    /// The lower pane that a new page shows in Step.
    [[nodiscard]] Pane steppingPane() const { return steppingPane_; }
    void setSteppingPane(Pane pane) { steppingPane_ = pane; }

    /// These five are checkable.
    QAction* const showDiagram;
    QAction* const showChains;
    QAction* const showNetwork; ///< in place of the diagram
    QAction* const diagramAlone;
    QAction* const enlargeLower;
    /// Hides the diagram for a while, to make room for a side pane.
    void setCramped(bool isCramped);

    [[nodiscard]] QVariantMap state() const;
    void restore(const QVariantMap& state);

signals:
    void modeChanged();
    /// The mode or a switch has changed.
    void changed();

private:
    Mode mode_ = Mode::Edit;
    Sizes editSizes_{.lowerShare = 250};
    Sizes stepSizes_{.lowerShare = 270};
    Pane steppingPane_ = Pane::PhaseTable;
    bool diagramGaveWay_ = false;
};

} // namespace gpss::ui
