#include "ui/results/charts_panel.h"

#include "engine/analysis/references.h"
#include "engine/language/parser.h"
#include "engine/report/report.h"
#include "engine/source/message_text.h"
#include "ui/charts/chart_widget.h"
#include "ui/kit/icons.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/retranslation.h"
#include "ui/model/run_log.h"
#include "ui/results/overlay_bar.h"
#include "ui/results/report_charts.h"
#include "ui/results/run_charts.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMap>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr qsizetype kMostExpressions = 16;

/// For each entity that the model names, the attribute that is most often plotted.
QStringList plottableIn(const ParsedModel& model) {
    constexpr qsizetype kMostOffers = 200;
    static const QMap<Kind, QString> kAttributes{{Kind::Queue, "Q"},      {Kind::Storage, "S"},
                                                 {Kind::Facility, "FR"},  {Kind::Savevalue, "X"},
                                                 {Kind::UserChain, "CH"}, {Kind::Switch, "LS"}};
    QStringList offers;
    for (const Statement& statement : model.statements) {
        if (statement.verb == Verb::Integrate)
            offers.append(statement.label.text);
    }
    const NamedEntities entities(referencesOf(model));
    for (const auto& [kind, attribute] : kAttributes.asKeyValueRange()) {
        for (const QString& word : entities.wordsOf(kind))
            offers.append(attributeText(attribute, word));
    }
    offers = offers.mid(0, kMostOffers);
    offers.removeDuplicates();
    offers.sort();
    return offers;
}

} // namespace

struct ChartsPanel::Parts {
    Parts(ChartsPanel* owner, RunLog* kept) : panel(owner), log(kept) {}

    ChartsPanel* panel;
    RunLog* log;
    QListWidget* list = new QListWidget;
    QComboBox* entry = new QComboBox;
    QAction* add = new QAction(panel);
    QAction* remove = new QAction(panel);
    QLabel* refusal = plainLabel();
    QStackedWidget* pages = new QStackedWidget;
    QLabel* message = plainLabel();
    QWidget* chartPage = new QWidget;
    OverlayBar* overlayBar = new OverlayBar(log);
    ChartWidget* chart = new ChartWidget;

    Dialect dialect = Dialect::World;
    QString remark;
    QStringList offers;
    std::vector<TimeSeries> samples;
    Report report;                   ///< only the sections that are charted
    std::vector<ChartData> ofReport; ///< listed after the expressions

    void draw(int row) const {
        const QString item = list->item(row)->text();
        const QString expression = log->plots().value(row);
        const ChartOverlay overlay = log->chartChoices().overlays.value(item);
        const ChartData own =
            expression.isEmpty() ? ofReport[row - log->plots().size()] : plotOf(expression, overlay, samples);
        const KeptRun* present = log->reportOfPresent();
        const QString name = present != nullptr ? present->name() : tr("This run");
        overlayBar->showFor(item, log->plots());
        chart->setChart(withRemark(withOtherRuns(own, expression, overlay, *log, name), remark));
    }

    void refresh() const {
        QStringList titles = log->plots();
        for (const ChartData& data : ofReport)
            titles.append(data.title);
        QStringList listed;
        for (int row = 0; row < list->count(); ++row)
            listed.append(list->item(row)->text());
        if (titles != listed) {
            const QSignalBlocker quiet(list);
            const qsizetype row = titles.indexOf(listed.value(list->currentRow()));
            list->clear();
            list->addItems(titles);
            list->setCurrentRow(static_cast<int>(std::max<qsizetype>(row, 0)));
        }
        showCurrent();
    }

    void showCurrent() const {
        const QStringList& expressions = log->plots();
        const int row = list->currentRow();
        const bool isExpression = row >= 0 && row < expressions.size();
        remove->setEnabled(isExpression);
        const TimeSeries* series = isExpression ? findSeries(samples, expressions[row]) : nullptr;
        QString text;
        if (row < 0)
            text =
                tr("Run the model to see its histograms and utilisations. To follow a value over model time, "
                   "type an expression such as Q$Line.");
        else if (series != nullptr && !series->problem.isEmpty() && series->points.isEmpty())
            text = series->expression + ": " + series->problem;
        else if (isExpression && (series == nullptr || series->points.isEmpty()))
            text = tr("%1 is plotted as the model runs.").arg(expressions[row]);
        else if (panel->isVisible())
            draw(row);
        message->setText(text);
        pages->setCurrentWidget(text.isEmpty() ? chartPage : message);
    }

    [[nodiscard]] QString problemOf(const QString& expression) const {
        if (log->plots().size() >= kMostExpressions)
            return tr("At most %1 expressions can be plotted. Remove one first.").arg(kMostExpressions);
        std::vector<Diagnostic> diagnostics;
        parseExpression(expression, dialect, diagnostics);
        const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
        return error == diagnostics.end() ? QString() : causeOf(error->message);
    }

    void refuse(const QString& problem) const {
        refusal->setText(problem);
        refusal->setVisible(!problem.isEmpty());
        entry->setAccessibleDescription(problem);
    }

    void addTyped() const {
        const QStringList expressions = log->plots();
        const QString expression = entry->currentText().trimmed();
        if (expression.isEmpty())
            return;
        const auto known = std::ranges::find_if(expressions, [&](const QString& other) {
            return other.compare(expression, Qt::CaseInsensitive) == 0;
        });
        const auto row = static_cast<int>(known - expressions.begin());
        const bool isNew = known == expressions.end();
        refuse(isNew ? problemOf(expression) : QString());
        if (!refusal->text().isEmpty())
            return;
        if (isNew)
            log->setPlots(expressions + QStringList{expression});
        entry->setCurrentIndex(-1);
        entry->clearEditText();
        refresh();
        list->setCurrentRow(row);
    }

    void removeCurrent() const {
        QStringList expressions = log->plots();
        expressions.removeAt(list->currentRow());
        log->setPlots(expressions);
        refresh();
    }

    void retranslate() const {
        add->setText(tr("Plot"));
        add->setToolTip(tr("Plot this expression over model time"));
        remove->setText(tr("Remove Plot"));
        list->setAccessibleName(tr("Charts"));
        entry->setAccessibleName(tr("Expression to plot"));
        entry->lineEdit()->setPlaceholderText(tr("Expression to plot"));
    }
};

ChartsPanel::ChartsPanel(RunLog* log, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(this, log)) {
    Parts& parts = *parts_;
    parts.entry->setObjectName("expression");
    parts.entry->setEditable(true);
    parts.entry->setInsertPolicy(QComboBox::NoInsert);
    parts.entry->setCompleter(nullptr);
    parts.entry->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    parts.entry->setMinimumContentsLength(14);
    parts.remove->setIcon(themedIcon("close"));
    parts.remove->setShortcut(Qt::Key_Delete);
    parts.remove->setShortcutContext(Qt::WidgetShortcut);
    parts.list->addAction(parts.remove);
    parts.list->setContextMenuPolicy(Qt::ActionsContextMenu);
    parts.refusal->setObjectName("refusal");
    parts.message->setObjectName("message");
    parts.message->setAlignment(Qt::AlignCenter);
    parts.message->setMargin(16);
    parts.pages->addWidget(parts.message);
    parts.pages->addWidget(parts.chartPage);
    parts.chart->keepSetupsIn(&log->chartChoices().setups);
    auto* chartColumn = new QVBoxLayout(parts.chartPage);
    chartColumn->setContentsMargins({});
    chartColumn->setSpacing(0);
    chartColumn->addWidget(parts.overlayBar);
    chartColumn->addWidget(parts.chart, 1);

    auto* entryRow = new QHBoxLayout;
    entryRow->setSpacing(2);
    entryRow->addWidget(parts.entry, 1);
    for (QAction* action : {parts.add, parts.remove}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        entryRow->addWidget(button);
    }
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    column->addLayout(entryRow);
    column->addWidget(parts.refusal);
    column->addWidget(parts.list, 1);
    auto* splitter = new QSplitter;
    splitter->addWidget(side);
    splitter->addWidget(parts.pages);
    splitter->setStretchFactor(1, 1);
    splitter->setChildrenCollapsible(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
    setFocusProxy(parts.entry);

    connect(parts.list, &QListWidget::currentRowChanged, this, [this] { parts_->showCurrent(); });
    connect(parts.entry->lineEdit(), &QLineEdit::returnPressed, this, [this] { parts_->addTyped(); });
    connect(parts.entry->lineEdit(), &QLineEdit::textEdited, this, [this] { parts_->refuse({}); });
    connect(parts.add, &QAction::triggered, this, [this] { parts_->addTyped(); });
    connect(parts.remove, &QAction::triggered, this, [this] { parts_->removeCurrent(); });
    connect(parts.overlayBar, &OverlayBar::changed, this, [this] { parts_->showCurrent(); });
    connect(log, &RunLog::reportDiscarded, this, [this] { parts_->refresh(); });
    parts.refuse({});
    parts.retranslate();
    parts.refresh();
    onChange(this, {QEvent::LanguageChange}, [this] {
        parts_->retranslate();
        parts_->ofReport = chartsOf(parts_->report);
        parts_->refresh();
    });
}

ChartsPanel::~ChartsPanel() {
    parts_->list->disconnect(this);
}

void ChartsPanel::showFigures(const Report& report, std::vector<TimeSeries> series, const QString& remark) {
    parts_->samples = std::move(series);
    parts_->remark = remark;
    parts_->report.tables = report.tables;
    parts_->report.facilities = report.facilities;
    parts_->report.storages = report.storages;
    parts_->report.queues = report.queues;
    parts_->ofReport = chartsOf(report);
    parts_->refresh();
}

void ChartsPanel::showChart(const QString& title) {
    if (QListWidgetItem* item = parts_->list->findItems(title, Qt::MatchExactly).value(0))
        parts_->list->setCurrentItem(item);
}

void ChartsPanel::setModel(const ParsedModel& model) {
    parts_->dialect = model.dialect;
    const QStringList offers = plottableIn(model);
    if (std::exchange(parts_->offers, offers) == offers)
        return;
    QComboBox* entry = parts_->entry;
    const QString typed = entry->currentText();
    entry->clear();
    entry->addItems(offers);
    entry->setCurrentIndex(-1);
    entry->setEditText(typed);
}

void ChartsPanel::showEvent(QShowEvent* /*event*/) {
    parts_->showCurrent();
}

} // namespace gpss::ui
