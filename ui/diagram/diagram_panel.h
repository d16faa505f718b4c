#pragma once

#include "engine/source/position.h"

#include <QList>
#include <QWidget>

#include <memory>

class QAction;

namespace gpss {
struct ParsedModel;
}

namespace gpss::ui {

struct LiveState;

/// The block diagram with its tool bar and its palette of blocks. It never changes the model: it asks
/// for edits of the text, and is given the model again.
class DiagramPanel : public QWidget {
    Q_OBJECT

public:
    explicit DiagramPanel(QWidget* parent = nullptr);
    ~DiagramPanel() override;

    /// Call after every parse. A model with errors leaves the last good picture on view.
    void setModel(const ParsedModel& model);
    /// Forgets the picture, as when another file comes to the front.
    void clear();

    void setLive(const LiveState& state);
    void clearLive();

    /// Selects a block (0: none) and scrolls to it, without a signal.
    void selectBlock(int blockNumber);
    /// For a projector: the picture alone at up to `zoom`, with no tool and no way to edit.
    void setPresented(double zoom);

    /// Zoom, fit, what to show, insert, edit and export, for a menu.
    [[nodiscard]] QList<QAction*> menuActions() const;

signals:
    /// The user picked a block. `span` is that of its verb.
    void blockClicked(int blockNumber, gpss::Span span);
    /// To be applied to the main file as one undoable edit. `replacement` may hold line feeds.
    void editRequested(gpss::Span span, const QString& replacement);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
