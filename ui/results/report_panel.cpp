#include "ui/results/report_panel.h"

#include "engine/language/syntax.h"
#include "engine/report/section_tables.h"
#include "engine/report/writers.h"
#include "engine/source/number_text.h"
#include "ui/kit/icons.h"
#include "ui/kit/remark_label.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/saving.h"
#include "ui/kit/table_export.h"
#include "ui/results/report_tables.h"
#include "ui/results/report_texts.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

namespace gpss::ui {

struct ReportPanel::Parts {
    Parts(ReportPanel* owner, RunLog* shown) : panel(owner), log(shown) {}

    ReportPanel* panel;
    RunLog* log;
    RemarkLabel* remark = new RemarkLabel;
    QWidget* bar = new QWidget;
    QComboBox* current = new QComboBox;
    QLabel* compareLabel = new QLabel;
    QComboBox* compared = new QComboBox; ///< run n is at n + 1, after "nothing"
    QTabBar* form = new QTabBar;
    QToolButton* copy = new QToolButton;
    QToolButton* save = new QToolButton;
    QToolButton* discard = new QToolButton;
    QStackedWidget* pages = new QStackedWidget;
    QLabel* placeholder = new QLabel;
    ReportTables* tables = new ReportTables([this] {
        emit log->presentModelNeeded();
        return remarks();
    });
    ReportTexts* texts = new ReportTexts;
    QTimer refresher;

    bool isOutOfDate = true;

    static QString captionOf(const KeptRun& run) {
        const QString title = QString::fromStdString(run.report.title);
        QString caption = title.isEmpty() ? run.name() : run.name() + ": " + title;
        if (run.report.hasHeading)
            caption = tr("%1, to time %2").arg(caption, clockText(run.report.endTime));
        return run.replication.isEmpty() ? caption : caption + " (" + run.replication + ')';
    }

    /// Says which of the reports on view are not those of the model as it reads now.
    [[nodiscard]] QStringList remarks() const {
        QStringList lines;
        for (const KeptRun* run : {log->chosenReport(), log->reportAt(compared->currentIndex() - 1)}) {
            for (const QString& each : run != nullptr ? log->remarksOn(*run) : QStringList())
                lines << run->name() + ". " + each;
        }
        lines.removeDuplicates();
        return lines;
    }

    void showRemark() const { remark->setRemark(remarks().join('\n')); }

    /// Lists the reports that the log has gained.
    void listNewReports() const {
        const QSignalBlocker quiet(current);
        for (int index = current->count(); index < log->reportCount(); ++index) {
            current->addItem(captionOf(*log->reportAt(index)));
            compared->addItem(current->itemText(index));
        }
        current->setCurrentIndex(log->chosenIndex());
    }

    void showNewReport() {
        listNewReports();
        // A model may make hundreds of reports. The first is shown at once, and the later ones only at
        // intervals.
        constexpr int kQuietMilliseconds = 150;
        if (refresher.isActive()) {
            isOutOfDate = true;
        } else {
            refresh();
            refresher.start(kQuietMilliseconds);
        }
    }

    void refresh() {
        const KeptRun* run = log->chosenReport();
        const KeptRun* other = log->reportAt(compared->currentIndex() - 1);
        bar->setVisible(run != nullptr);
        compared->setEnabled(log->reportCount() > 1);
        showRemark();
        const bool asText = form->currentIndex() == 1;
        pages->setCurrentIndex(run == nullptr ? 0 : asText ? 2 : 1);
        isOutOfDate = !panel->isVisible();
        if (run == nullptr || isOutOfDate)
            return;
        if (asText)
            texts->showRuns(*run, other != run ? other : nullptr);
        else
            tables->showRuns(*run, other != run ? other : nullptr);
    }

    void unlist(int index) {
        {
            const QSignalBlocker quietCurrent(current);
            const QSignalBlocker quietCompared(compared);
            if (compared->currentIndex() == index + 1)
                compared->setCurrentIndex(0);
            current->removeItem(index);
            compared->removeItem(index + 1);
            current->setCurrentIndex(log->chosenIndex());
        }
        refresh();
    }

    void askAndExport() const {
        const Report report = log->reportToExport(*log->chosenReport());
        const QStringList remarksOnRun = log->remarksOn(*log->chosenReport());
        askAndSave(panel, tr("Export Report"), fileNameFor(QString::fromStdString(report.title)),
                   {tr("Text (*.txt)"), tr("Excel workbook (*.xlsx)"), tr("CSV table (*.csv)"),
                    tr("HTML page (*.html)"), tr("JSON data (*.json)")},
                   [&](const QString& path) {
                       if (formatOf(path) == "xlsx")
                           return saveTables(tablesOf(report, remarksOnRun), path);
                       static const QHash<QString, ReportFormat> kFormats{{"csv", ReportFormat::Csv},
                                                                          {"html", ReportFormat::Html},
                                                                          {"htm", ReportFormat::Html},
                                                                          {"json", ReportFormat::Json}};
                       const ReportFormat format = kFormats.value(formatOf(path), ReportFormat::Text);
                       const QByteArray bytes = writeReport(report, format).toUtf8();
                       return writeFile(path, format == ReportFormat::Csv ? kByteOrderMark + bytes : bytes);
                   });
    }

    void retranslate() const {
        current->setAccessibleName(tr("Report on view"));
        compareLabel->setText(tr("Compare with"));
        compared->setAccessibleName(compareLabel->text());
        compared->setItemText(0, tr("nothing"));
        for (int i = 0; i < current->count(); ++i) {
            current->setItemText(i, captionOf(*log->reportAt(i)));
            compared->setItemText(i + 1, current->itemText(i));
        }
        form->setTabText(0, tr("As Tables"));
        form->setTabText(1, tr("As Text"));
        form->setAccessibleName(tr("Form of the report"));
        for (const auto& [button, text] : {std::pair{copy, tr("Copy the Report as Text")},
                                           {save, tr("Export Report…")},
                                           {discard, tr("Discard This Report")}}) {
            button->setText(text);
            button->setToolTip(text);
        }
        placeholder->setText(tr("Each run's report is kept here. Press F5 to run the model."));
    }
};

ReportPanel::ReportPanel(RunLog* log, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(this, log)) {
    Parts& parts = *parts_;
    parts.current->setObjectName("current");
    parts.compared->setObjectName("compared");
    parts.discard->setObjectName("discard");
    parts.compared->addItem({});
    parts.listNewReports();
    parts.compareLabel->setBuddy(parts.compared);
    parts.form->addTab({});
    parts.form->addTab({});
    parts.form->setDrawBase(false);
    parts.form->setExpanding(false);
    parts.form->setUsesScrollButtons(false);
    parts.placeholder->setAlignment(Qt::AlignCenter);
    parts.placeholder->setWordWrap(true);
    parts.pages->addWidget(parts.placeholder);
    parts.pages->addWidget(parts.tables);
    parts.pages->addWidget(parts.texts);
    parts.refresher.setSingleShot(true);

    auto* row = new QHBoxLayout(parts.bar);
    row->setContentsMargins(4, 2, 4, 2);
    row->addWidget(parts.current, 2);
    row->addWidget(parts.compareLabel);
    row->addWidget(parts.compared, 2);
    row->addWidget(parts.form);
    row->addStretch(1);
    for (QComboBox* box : {parts.current, parts.compared}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(6);
        box->setMaximumWidth(64 * fontMetrics().averageCharWidth());
    }
    for (const auto& [button, icon] :
         {std::pair{parts.copy, "copy"}, {parts.save, "export"}, {parts.discard, "close"}}) {
        button->setIcon(themedIcon(icon));
        button->setAutoRaise(true);
        row->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(parts.bar);
    layout->addWidget(parts.remark);
    layout->addWidget(parts.pages, 1);
    setFocusProxy(parts.current);

    const auto refresh = [this] { parts_->refresh(); };
    connect(&parts.refresher, &QTimer::timeout, this, [this] {
        if (parts_->isOutOfDate)
            parts_->refresh();
    });
    connect(parts.current, &QComboBox::currentIndexChanged, log, &RunLog::chooseReport);
    connect(parts.current, &QComboBox::currentIndexChanged, this, refresh);
    connect(log, &RunLog::reportAdded, this, [this] { parts_->showNewReport(); });
    connect(log, &RunLog::reportDiscarded, this, [this](int index) { parts_->unlist(index); });
    connect(log, &RunLog::presentModelChanged, this, [this] { parts_->showRemark(); });
    connect(parts.compared, &QComboBox::currentIndexChanged, this, refresh);
    connect(parts.form, &QTabBar::currentChanged, this, refresh);
    connect(parts.tables, &ReportTables::sourceRequested, this, &ReportPanel::sourceRequested);
    connect(parts.copy, &QToolButton::clicked, this, [log] {
        QGuiApplication::clipboard()->setText(writeReport(log->reportToExport(*log->chosenReport())));
    });
    connect(parts.save, &QToolButton::clicked, this, [this] { parts_->askAndExport(); });
    connect(parts.discard, &QToolButton::clicked, this, [log] { log->discardReport(log->chosenIndex()); });
    keepTranslated(this, [this] { parts_->retranslate(); });
    parts.refresh();
    onChange(this, {QEvent::LanguageChange, QEvent::PaletteChange, QEvent::FontChange}, [this] {
        parts_->isOutOfDate = true;
        parts_->refresher.start(0);
    });
}

ReportPanel::~ReportPanel() = default;

void ReportPanel::showRow(const QString& sectionKey, qint64 number) {
    parts_->form->setCurrentIndex(0);
    if (parts_->isOutOfDate)
        parts_->refresh();
    parts_->tables->showRow(sectionKey, number);
}

void ReportPanel::showEvent(QShowEvent* /*event*/) {
    if (parts_->isOutOfDate)
        parts_->refresh();
}

} // namespace gpss::ui
