#pragma once

#include "engine/analysis/outline.h"

#include <QObject>
#include <QTextBlock>

namespace gpss::ui {

/// Hides and shows the lines of a model's sections. A fold is nothing but a run of hidden lines below a
/// visible one, so no edit can leave text hidden without a mark that opens it.
class Folding : public QObject {
    Q_OBJECT

public:
    explicit Folding(QTextDocument& document);

    /// Notes which lines can be folded. `outline` must be of the present text.
    void learnFrom(const std::vector<Section>& outline);

    [[nodiscard]] static bool canFold(const QTextBlock& line);
    [[nodiscard]] static bool isFolded(const QTextBlock& line);
    [[nodiscard]] static int hiddenBelow(const QTextBlock& line);
    /// The first line of the innermost section that holds `line`. It is not valid if there is none.
    [[nodiscard]] static QTextBlock startOfSection(const QTextBlock& line);
    [[nodiscard]] bool hasFolds() const;

    void toggle(const QTextBlock& firstLine);
    void foldAll();
    void unfoldAll();
    /// Opens the fold that hides this line, if one does.
    void show(const QTextBlock& line);

signals:
    void changed();

private:
    void openAroundEdit(int position, int added);
    void announce();

    QTextDocument& document_;
};

} // namespace gpss::ui
