#include "ui/chains/phase_table_panel.h"

#include "engine/report/csv.h"
#include "ui/chains/look.h"
#include "ui/chains/phase_table_view.h"
#include "ui/kit/clipboard.h"
#include "ui/kit/pdf_pages.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/saving.h"
#include "ui/kit/table_export.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace gpss::ui {

struct PhaseTablePanel::Parts {
    Session* session = nullptr;
    PhaseTableView* view = nullptr;
    QAction* copy = nullptr;
    QAction* save = nullptr;

    void show() const {
        view->setAccessibleName(tr("Phase table"));
        view->setAccessibleDescription(tr("Enter goes back to the chosen row."));
        copy->setText(tr("Copy"));
        copy->setToolTip(tr("Copy the table, to paste it into a document"));
        save->setText(tr("Export…"));
        save->setToolTip(tr("Save the table as XLSX, CSV, Markdown, HTML or PDF"));
        for (QAction* action : {copy, save})
            action->setEnabled(!session->frame()->phaseRows.empty());
    }

    [[nodiscard]] DataTable data() const {
        const std::vector<PhaseRow>& rows = session->frame()->phaseRows;
        const WaitingColumn column = hasWaitingChains(rows) ? WaitingColumn::Shown : WaitingColumn::Omitted;
        DataTable made{tr("Phase table"), phaseTableHeadings(column)};
        for (const PhaseRow& row : rows)
            made.rows.push_back(rowOfTexts(cellsOf(row, Wording::Translated, column)));
        if (!session->remark().isEmpty())
            made.remarks << session->remark();
        return made;
    }

    [[nodiscard]] QString table(TableFormat format) const {
        QString text = writePhaseTable(session->frame()->phaseRows, format);
        const QString& remark = session->remark();
        if (remark.isEmpty())
            return text;
        if (format == TableFormat::Html)
            return text.insert(text.indexOf("<table"), "<p>" + remark.toHtmlEscaped() + "</p>\n");
        return text + (format == TableFormat::Csv ? csvLine({remark}) : '\n' + remark + '\n');
    }
};

PhaseTablePanel::PhaseTablePanel(Session* session, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(Parts{session, new PhaseTableView(session, this),
                                                            new QAction(this), new QAction(this)})) {
    Parts& parts = *parts_;
    parts.copy->setShortcut(QKeySequence::Copy);
    parts.copy->setShortcutContext(Qt::WidgetShortcut);
    parts.view->setObjectName("phaseTable");
    parts.view->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto* buttons = new QWidget(this);
    auto* side = new QVBoxLayout(buttons);
    side->setContentsMargins(2, 2, 2, 2);
    side->setSpacing(2);
    for (QAction* action : {parts.copy, parts.save}) {
        parts.view->addAction(action);
        auto* button = new QToolButton(buttons);
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        side->addWidget(button);
    }
    side->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(parts.view, 1);
    layout->addWidget(buttons);
    setFocusProxy(parts.view);
    keepTranslated(this, [this] { parts_->show(); });

    connect(parts.copy, &QAction::triggered, this, &PhaseTablePanel::copy);
    connect(parts.save, &QAction::triggered, this, &PhaseTablePanel::exportTable);
    connect(session, &Session::frameChanged, this, [this] { parts_->show(); });
}

PhaseTablePanel::~PhaseTablePanel() = default;

void PhaseTablePanel::copy() const {
    const DataTable table = parts_->data();
    copyTables({&table, 1});
}

void PhaseTablePanel::exportTable() {
    askAndSave(this, tr("Export the phase table"), "phases",
               {"HTML (*.html)", "PDF (*.pdf)", "XLSX (*.xlsx)", "CSV (*.csv)", "Markdown (*.md)"},
               [this](const QString& path) { return save(path); });
}

QString PhaseTablePanel::save(const QString& path) const {
    const QString format = formatOf(path);
    if (format == "xlsx") {
        const DataTable table = parts_->data();
        return saveTables({&table, 1}, path);
    }
    if (format == "csv")
        return writeFile(path, kByteOrderMark + parts_->table(TableFormat::Csv).toUtf8());
    if (format == "md")
        return writeFile(path, parts_->table(TableFormat::Markdown).toUtf8());
    if (format == "html" || format == "htm")
        return writeFile(path, parts_->table(TableFormat::Html).toUtf8());
    if (format == "pdf")
        return writeFile(
            path, pdfOfHtml(parts_->table(TableFormat::Html), tr("Phase table"), QPageLayout::Landscape));
    return tr("The file's name must end in .xlsx, .csv, .md, .html or .pdf.");
}

} // namespace gpss::ui
