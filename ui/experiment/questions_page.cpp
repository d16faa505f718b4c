#include "ui/experiment/questions_page.h"

#include "ui/experiment/suggestions.h"
#include "ui/kit/fonts.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/retranslation.h"

#include <QBoxLayout>
#include <QPushButton>

namespace gpss::ui {

QuestionsPage::QuestionsPage(QWidget* parent) : QWidget(parent), layout_(new QVBoxLayout(this)) {
    keepTranslated(this, [this] { rebuild(); });
}

void QuestionsPage::offer(const ParsedModel& model) {
    constexpr qsizetype kMostGoals = 3;
    const bool hasFactors = !factorCandidates(model).empty();
    const QStringList goals = likelyGoals(model).mid(0, kMostGoals);
    if (hasFactors != hasFactors_ || goals != goals_) {
        hasFactors_ = hasFactors;
        goals_ = goals;
        rebuild();
    }
}

void QuestionsPage::rebuild() {
    if (content_ != nullptr) {
        // One of its buttons may be the sender of the signal that led here.
        content_->hide();
        content_->deleteLater();
    }
    content_ = new QWidget;
    layout_->addWidget(content_);
    auto* column = new QVBoxLayout(content_);
    column->addWidget(
        plainLabel(tr("Add a factor and press Run. With no factor, the model is replicated as it is.")));
    if (!hasFactors_) {
        column->addWidget(
            plainLabel(tr("The model has nothing to vary yet. In the editor, \"Vary this\" makes a "
                          "factor of any constant.")));
        column->addStretch();
        return;
    }
    column->addWidget(plainLabel(tr("Or choose a question, and then check the values that it fills in.")));

    QHBoxLayout* row = nullptr;
    const auto addRow = [&] {
        row = new QHBoxLayout;
        row->addStretch();
        column->addLayout(row);
    };
    const auto addQuestion = [&](const QString& question, const QString& method) {
        QLabel* heading = plainLabel(question);
        heading->setFont(boldFont(heading->font()));
        column->addSpacing(fontMetrics().height());
        column->addWidget(heading);
        column->addWidget(plainLabel(method));
    };
    const auto addButton = [&](const char* name, QString text, const auto& respond) {
        auto* button = new QPushButton(text.replace("&", "&&"));
        button->setObjectName(name);
        row->insertWidget(row->count() - 1, button);
        connect(button, &QPushButton::clicked, this, respond);
    };

    addQuestion(tr("How do the results depend on a factor?"),
                tr("Every value is run, and the means are charted."));
    addRow();
    addButton("startSweep", tr("Vary a factor"), [this] { emit sweepChosen(); });

    addQuestion(tr("Which values are best?"),
                tr("A search spends its runs on the promising points, and confirms the winner."));
    for (const QString& goal : goals_.isEmpty() ? QStringList{QString()} : goals_) {
        addRow();
        addButton("startMinimum", goal.isEmpty() ? tr("Minimise") : tr("Minimise %1").arg(goal),
                  [this, goal] { emit searchChosen(goal, false); });
        addButton("startMaximum", goal.isEmpty() ? tr("Maximise") : tr("Maximise %1").arg(goal),
                  [this, goal] { emit searchChosen(goal, true); });
    }

    addQuestion(tr("Which factors matter?"),
                tr("A low and a high value of each factor give the effects, an analysis of variance and a "
                   "regression equation."));
    addRow();
    addButton("startEffects", tr("Find the effects"), [this] { emit effectsChosen(); });
    column->addStretch();
}

} // namespace gpss::ui
