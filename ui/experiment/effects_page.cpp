#include "ui/experiment/effects_page.h"

#include "ui/charts/chart_widget.h"
#include "ui/experiment/cell_table.h"
#include "ui/experiment/refill.h"
#include "ui/experiment/result_charts.h"
#include "ui/experiment/result_page.h"
#include "ui/experiment/result_tables.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/retranslation.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSplitter>

namespace gpss::ui {

EffectsPage::EffectsPage(const std::function<QStringList()>& remarks, QWidget* parent)
    : QWidget(parent), measure_(new QComboBox), note_(noteLabel()), body_(new QSplitter(Qt::Vertical)),
      sentences_(new QPlainTextEdit), chart_(new ChartWidget), table_(new CellTable(remarks)) {
    auto* layout = new QVBoxLayout(this);
    addControls(layout, {measure_}, [this] { refresh(); });
    layout->addWidget(note_, 1, Qt::AlignTop);
    layout->addWidget(body_, 1);
    body_->addWidget(sentences_);
    body_->addWidget(chart_);
    body_->addWidget(table_);
    body_->setChildrenCollapsible(false);
    body_->setSizes({1500, 4700, 3800});
    sentences_->setReadOnly(true);
    sentences_->setTabChangesFocus(true);
    sentences_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    sentences_->setMinimumHeight(fontMetrics().lineSpacing() * 3 + 12);
    measure_->setObjectName("effectsMeasure");
    sentences_->setObjectName("effectsText");
    chart_->setObjectName("effectsChart");
    table_->setObjectName("effects");
    keepTranslated(this, [this] { retranslate(); });
}

void EffectsPage::setResults(std::shared_ptr<const Results> results) {
    results_ = std::move(results);
    if (results_) {
        const QStringList measures = results_->measures();
        refill(measure_, measures, static_cast<int>(measures.indexOf(leadingMeasure(*results_))));
    }
}

void EffectsPage::refresh() {
    const bool hasMeasure = results_ && measure_->count() > 0;
    const EffectTable effects = hasMeasure ? effectsOf(*results_, measure_->currentText()) : EffectTable();
    const bool hasEffects = !effects.effects.empty();
    measure_->setVisible(hasMeasure);
    body_->setVisible(hasEffects);
    note_->setVisible(!hasEffects);
    if (!hasEffects) {
        note_->setText(
            results_ ? (QStringList{tr("Too few points have a value to give any effect.")} + effects.notes)
                           .join('\n')
                     : tr("The effects are worked out when the runs have finished."));
        return;
    }
    sentences_->setPlainText(effectsSentences(results_->experiment(), effects).join('\n'));
    chart_->setChart(effectsChart(results_->experiment(), effects));
    const DataTable table = varianceTable(effects);
    table_->setAccessibleName(table.title);
    // The significant effects are marked.
    QList<int> marked;
    const std::vector<Effect> sorted = effectsBySize(effects);
    for (std::size_t row = 0; row < sorted.size(); ++row)
        if (sorted[row].isSignificant())
            marked << static_cast<int>(row);
    table_->setRows(
        table.headings, static_cast<int>(table.rows.size()),
        [rows = table.rows](int row) { return rows[static_cast<std::size_t>(row)]; }, marked);
}

void EffectsPage::retranslate() {
    nameControls({{measure_, tr("Measure")}});
    table_->setToolTip(
        tr("An effect is marked if its interval excludes 0. The interval allows for the seeds that "
           "the points share, whereas F and p treat all runs as independent."));
    sentences_->setAccessibleName(tr("Which factors matter?"));
    refresh();
}

} // namespace gpss::ui
