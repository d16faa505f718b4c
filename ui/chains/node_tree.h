#pragma once

#include "engine/debug/observations.h"

#include <QTreeWidget>

#include <cstdint>
#include <vector>

namespace gpss::ui {

struct TreeNode {
    QStringList cells; ///< the first tells it from its siblings
    std::vector<TreeNode> children;
    std::int64_t transaction = 0; ///< the one that Enter on this row selects
    int block = 0;                ///< likewise
    bool isHeading = false;
    bool startsClosed = false;
    /// If the second cell is a value that the run can change: what "Who changed this?" asks about.
    std::optional<Subject> subject = {};
    bool hasChanged = false;
};

/// Marks the nodes whose subjects had another value, or none, in `before`.
void markChanges(std::vector<TreeNode>& nodes, const std::vector<TreeNode>& before);
/// A row for an ampervariable, a name or a temporary.
TreeNode nodeOf(const NamedValue& named);

class Session;

/// A tree that is given whole for every frame, and keeps what the user has opened, closed and chosen.
class NodeTree : public QTreeWidget {
    Q_OBJECT

public:
    NodeTree(Session* session, QWidget* parent);

    void setNodes(const std::vector<TreeNode>& nodes);
    /// Shown while there are no nodes.
    void setPlaceholder(const QString& text);

    /// The subject of the current row, if it has one.
    [[nodiscard]] std::optional<Subject> currentSubject() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fill(QTreeWidgetItem* parent, const std::vector<TreeNode>& nodes);
    void showMenu(QPoint position);
    void chooseRowOf(const Subject& subject);

    Session* session_;
    QString placeholder_;
};

/// Asks "Who changed this?" about the current row of the tree that has the focus, or else asks the last
/// question again. Returns false if there is nothing to ask about.
bool askWhoChanged(Session* session);

} // namespace gpss::ui
