#include "ui/results/report_tables.h"

#include "engine/language/syntax.h"
#include "engine/report/section_tables.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/platform.h"
#include "ui/results/section_model.h"
#include "ui/results/section_table.h"
#include "ui/results/source_links.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

#include <algorithm>

namespace gpss::ui {
namespace {

using SectionPair = std::array<ReportSection, 2>;

std::vector<SectionPair> pairedSections(const Report& first, const Report* second) {
    std::vector<SectionPair> pairs;
    for (ReportSection& section : sectionsOf(first))
        pairs.emplace_back()[0] = std::move(section);
    for (ReportSection& section : second != nullptr ? sectionsOf(*second) : std::vector<ReportSection>()) {
        auto pair =
            std::ranges::find(pairs, section.key, [](const SectionPair& known) { return known[0].key; });
        if (pair == pairs.end())
            pair = pairs.insert(
                pair, {ReportSection{section.key, section.title, section.explanation, section.columns}});
        (*pair)[1] = std::move(section);
    }
    std::ranges::stable_sort(pairs, {}, [](const SectionPair& pair) { return readingRankOf(pair[0].key); });
    return pairs;
}

struct LinkedRun {
    std::shared_ptr<const ParsedModel> model;
    SourceLinks links;
};

} // namespace

ReportTables::ReportTables(std::function<QStringList()> remarks, QWidget* parent)
    : QWidget(parent), remarks_(std::move(remarks)), contents_(new QListWidget), scroller_(new QScrollArea),
      explanation_(plainLabel()) {
    contents_->setFrameShape(QFrame::NoFrame);
    contents_->setSpacing(2);
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setWidgetResizable(true);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setFocusPolicy(Qt::NoFocus);
    explanation_->setObjectName("explanation");
    explanation_->setContentsMargins(10, 3, 10, 3);
    auto* column = new QVBoxLayout;
    column->addWidget(scroller_, 1);
    column->addWidget(explanation_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(contents_);
    layout->addLayout(column, 1);
    setFocusProxy(contents_);
    connect(contents_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (const QWidget* heading = headings_.value(row))
            scroller_->verticalScrollBar()->setValue(heading->y());
    });
}

void ReportTables::addHeading(QWidget* page, const QString& title, const QString& explanation,
                              int differences) {
    QWidget* heading = sectionHeading(title, explanation);
    page->layout()->addWidget(heading);
    headings_.append(heading);
    auto* item = new QListWidgetItem(
        differences == 0 ? title : title + QStringLiteral("  ≠ %1").arg(differences), contents_);
    if (differences != 0)
        item->setToolTip(tr("Rows that differ: %1").arg(differences));
}

void ReportTables::showRow(const QString& sectionKey, qint64 number) {
    auto* table = scroller_->findChild<SectionTable*>(sectionKey);
    if (table == nullptr)
        return;
    const auto* model = static_cast<const SectionModel*>(table->model());
    for (int row = 0; row < model->rowCount(); ++row) {
        if (model->lineAt(row).second->number != number)
            continue;
        table->setFocus();
        table->selectRow(row);
        // A page that has just been shown is not laid out until the event loop runs.
        QTimer::singleShot(0, table, [this, table] { scrollToCurrentCell(table); });
        return;
    }
}

void ReportTables::scrollToCurrentCell(const SectionTable* table) {
    const QPoint cell =
        table->viewport()->mapTo(scroller_->widget(), table->visualRect(table->currentIndex()).center());
    scroller_->ensureVisible(0, cell.y(), 0, 14);
}

void ReportTables::showRuns(const KeptRun& run, const KeptRun* other) {
    const int scrolled = scroller_->verticalScrollBar()->value();
    headings_.clear();
    contents_->clear();
    contents_->setAccessibleName(tr("Sections of the report"));
    explanation_->hide();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(10, 0, 10, 10);
    column->setSpacing(4);

    // Of two runs the earlier is on the left, and the marks say how the later one differs.
    std::vector<const KeptRun*> runs{&run};
    if (other != nullptr)
        runs.insert(other->number < run.number ? runs.begin() : runs.end(), other);
    const auto linked = std::make_shared<std::vector<LinkedRun>>();
    QStringList names;
    for (const KeptRun* kept : runs) {
        linked->push_back({kept->model, SourceLinks(*kept->model)});
        if (other != nullptr)
            names.append(kept->name());
    }

    if (!run.report.journal.empty()) {
        addHeading(page, tr("Output"), tr("What the model printed."), 0);
        QStringList lines;
        for (const std::string& line : run.report.journal)
            lines.append(QString::fromStdString(line));
        auto* journal = new QPlainTextEdit;
        journal->setPlainText(lines.join(u'\n'));
        journal->setReadOnly(true);
        journal->setAccessibleName(tr("Output"));
        journal->setLineWrapMode(QPlainTextEdit::NoWrap);
        journal->setFont(fixedFont());
        journal->setFixedHeight((std::min(journal->blockCount(), 24) + 2) *
                                journal->fontMetrics().lineSpacing());
        column->addWidget(journal);
    }
    for (SectionPair& pair : pairedSections(runs[0]->report, other != nullptr ? &runs[1]->report : nullptr)) {
        const QString key = pair[0].key;
        auto* model =
            new SectionModel(std::move(pair), names, [linked, key](int side, const ReportLine& line) {
                return (*linked)[side].links.of(key, line).line != 0;
            });
        addHeading(page, model->section().title, model->section().explanation, model->differenceCount());
        auto* table = new SectionTable(model, remarks_);
        table->setObjectName(key);
        column->addWidget(table);
        connect(table, &SectionTable::explained, this, [this, table](const QString& text) {
            explanation_->setText(text);
            explanation_->show();
            scrollToCurrentCell(table);
        });
        connect(table, &SectionTable::rowFollowed, this, [this, linked, model, key](int row) {
            const auto [side, line] = model->lineAt(row);
            const LinkedRun& from = (*linked)[side];
            const Span span = from.links.of(key, *line);
            if (span.line != 0 && span.file < std::ssize(from.model->files))
                emit sourceRequested(from.model->files[span.file].path, span);
        });
    }
    column->addStretch();
    scroller_->setWidget(page);
    contents_->setFixedWidth(contents_->sizeHintForColumn(0) +
                             contents_->verticalScrollBar()->sizeHint().width() + 16);
    scroller_->verticalScrollBar()->setValue(scrolled);
}

} // namespace gpss::ui
