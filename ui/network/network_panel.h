#pragma once

#include <QList>
#include <QWidget>

#include <memory>

class QAction;

namespace gpss {
struct Translation;
}

namespace gpss::ui {

class Session;

/// The network of a model with its tool bar: the picture of the text, and the session's run on it.
class NetworkPanel : public QWidget {
    Q_OBJECT

public:
    explicit NetworkPanel(Session* session, QWidget* parent = nullptr);
    ~NetworkPanel() override;

    /// Call after every analysis. A model with errors leaves the last good picture on view.
    void setModel(std::shared_ptr<const Translation> translation);
    /// Whether the session's run is of that text, and so belongs on the picture. At first it is taken to be.
    void setShowsRun(bool showsRun);
    /// Selects the node that has this block (0: none), without a signal.
    void selectBlock(int blockNumber);
    /// For a projector: no tools, and a picture that is scaled to the present font.
    void setLargeText(bool large);

    /// Runs the model in model time, or pauses it. After the end of a run it begins again.
    void setAnimated(bool isAnimated);
    [[nodiscard]] bool isAnimated() const;

    /// Asks for a file, and writes the picture with the statistics of the run, if there is one.
    void askAndExport();
    /// Animate, zoom, copy and export, for a menu.
    [[nodiscard]] QList<QAction*> menuActions() const;

signals:
    /// The user picked a node. These are the numbers of its blocks, in rising order.
    void blocksClicked(const QList<int>& blockNumbers);
    void animationStarted();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace gpss::ui
