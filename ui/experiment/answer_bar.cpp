#include "ui/experiment/answer_bar.h"

#include "engine/analysis/references.h"
#include "engine/experiment/answer.h"
#include "engine/experiment/point_fixes.h"
#include "ui/editor/text_edits.h"
#include "ui/kit/fonts.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/retranslation.h"
#include "ui/model/model_text.h"
#include "ui/model/study.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>

namespace gpss::ui {
namespace {

/// The edits that the present text still needs to have the point's values. Throws ExperimentError.
std::vector<Fix> editsTowards(const Study& study, int point) {
    const AnalysisPtr analysis = study.text().freshAnalysis();
    const ParsedModel& model = analysis->translation->parsed;
    const Plan& plan = *study.plan();
    std::vector<Fix> fixes = fixesThatWrite(model, plan.overridesFor(plan.experiment().valuesAt(point)));
    const TypedText typed(model);
    std::erase_if(fixes, [&](const Fix& fix) { return typed.at(fix.span).toStdString() == fix.replacement; });
    return fixes;
}

} // namespace

AnswerBar::AnswerBar(Study* study, QWidget* parent)
    : QFrame(parent), study_(study), headline_(noteLabel()), details_(noteLabel()), write_(new QPushButton),
      written_(plainLabel()) {
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* layout = new QGridLayout(this);
    layout->addWidget(headline_, 0, 0);
    layout->addWidget(details_, 1, 0, Qt::AlignTop);
    layout->addWidget(write_, 0, 1);
    layout->addWidget(written_, 1, 1, Qt::AlignTop);
    layout->setColumnStretch(0, 1);
    headline_->setFont(boldFont({}));
    headline_->setObjectName("answer");
    details_->setObjectName("answerDetails");
    write_->setObjectName("writeAnswer");
    written_->setObjectName("written");
    connect(write_, &QPushButton::clicked, this, &AnswerBar::writeWinner);
    connect(&study_->text(), &ModelText::analysed, this, &AnswerBar::showWhetherWritten);
    hide();
    keepTranslated(this, [this] { refresh(); });
}

void AnswerBar::refresh() {
    setAccessibleName(tr("Answer of the search"));
    write_->setText(tr("Write into the model"));
    write_->setToolTip(tr("Puts the best values into the model's text. One Undo takes them back."));
    winner_.reset();
    const Results* results = study_->results().get();
    if (results == nullptr || !results->experiment().goal ||
        (!study_->isRunning() && results->count() == 0)) {
        hide();
        return;
    }
    const SearchVerdict verdict = verdictOf(*results);
    if (study_->isRunning()) {
        headline_->setText(verdict.meetsLimits() ? tr("Searching. The best point so far is %1.")
                                                       .arg(results->experiment().labelOf(*verdict.point))
                                                 : tr("Searching…"));
        details_->setText(tr("Points tried: %1 of %2.")
                              .arg(results->points().size())
                              .arg(results->experiment().pointCount()));
    } else {
        const QStringList sentences = answerSentences(*results, verdict);
        headline_->setText(sentences.value(0));
        details_->setText(sentences.mid(1).join(u' '));
        winner_ = verdict.meetsLimits() ? verdict.point : std::nullopt;
    }
    write_->setVisible(winner_.has_value());
    showWhetherWritten();
    show();
}

void AnswerBar::writeWinner() {
    try {
        if (const std::vector<Fix> fixes = editsTowards(*study_, *winner_); !fixes.empty()) {
            applyEdits(*study_->text().document(), fixes);
            writtenRevision_ = study_->text().document()->revision();
        }
        showWhetherWritten();
    } catch (const ExperimentError& error) {
        emit refused(error.text());
    }
}

// The editor is out of view and gets no keys, so Ctrl+Z is taken here, but only for the button's own edit.
void AnswerBar::keyPressEvent(QKeyEvent* event) {
    QTextDocument* document = study_->text().document();
    if (event->matches(QKeySequence::Undo) && document->revision() == writtenRevision_) {
        writtenRevision_ = -1;
        document->undo();
    } else {
        QFrame::keyPressEvent(event);
    }
}

void AnswerBar::showWhetherWritten() {
    bool isWritten = false;
    try {
        isWritten = winner_ && editsTowards(*study_, *winner_).empty();
    } catch (const ExperimentError&) {
        isWritten = false; // A click on the button gives the reason.
    }
    written_->setText(isWritten ? tr("The model has these values.") : QString());
    written_->setVisible(isWritten);
}

} // namespace gpss::ui
