#pragma once

#include <QWidget>

class QVBoxLayout;

namespace gpss {
struct ParsedModel;
} // namespace gpss

namespace gpss::ui {

/// Stands in the place of the results until there are some. It offers the usual questions, each of which
/// fills in the form.
class QuestionsPage : public QWidget {
    Q_OBJECT

public:
    explicit QuestionsPage(QWidget* parent = nullptr);

    void offer(const ParsedModel& model);

signals:
    void sweepChosen();
    /// The expression is empty if the model suggests none.
    void searchChosen(const QString& expression, bool isMaximum);
    void effectsChosen();

private:
    QVBoxLayout* layout_;
    QWidget* content_ = nullptr;
    bool hasFactors_ = false;
    QStringList goals_;

    void rebuild();
};

} // namespace gpss::ui
