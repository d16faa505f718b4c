#pragma once

#include "engine/runtime/outcome.h"

#include <QListView>

class QStringListModel;

namespace gpss::ui {

/// Sentences, one to a line. A long one wraps, and a deadlock has its picture under it.
class SentenceList : public QListView {
    Q_OBJECT

public:
    explicit SentenceList(QWidget* parent = nullptr);

    /// Returns false, and keeps the selection, if the lines are the same as before.
    bool setSentences(std::vector<Sentence> sentences);
    /// One line of the window's own, about nothing in the model.
    bool setNotice(const QString& text);

    /// The height that shows every line whole. Measuring stops once the height is past `enough`.
    [[nodiscard]] int heightOfLines(int width, int enough) const;

    void doItemsLayout() override;

signals:
    /// The user has chosen a line.
    void chosen(const gpss::Sentence& sentence);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    class Painter;

    bool setLines(const QStringList& texts);
    void choose(const QModelIndex& index);
    [[nodiscard]] int heightOfLine(int row, int width) const;

    QStringListModel* texts_;
    std::vector<Sentence> sentences_;
};

} // namespace gpss::ui
