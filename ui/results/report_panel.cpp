#include "ui/results/report_panel.h"

#include "engine/language/syntax.h"
#include "engine/report/writers.h"
#include "ui/kit/icons.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/saving.h"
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

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

bool haveSameSource(const ParsedModel& first, const ParsedModel& second) {
    const auto sourceOf = [](const SourceFile& file) { return std::tie(file.path, file.text); };
    return first.dialect == second.dialect && first.scheduler == second.scheduler &&
           std::ranges::equal(first.files, second.files, {}, sourceOf, sourceOf);
}

} // namespace

struct ReportPanel::Parts {
    explicit Parts(ReportPanel* owner) : panel(owner) {}

    ReportPanel* panel;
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
    ReportTables* tables = new ReportTables;
    ReportTexts* texts = new ReportTexts;
    QTimer refresher;

    std::vector<std::unique_ptr<KeptRun>> runs;
    int lastNumber = 0;
    bool isOutOfDate = true;

    [[nodiscard]] const KeptRun* runAt(int index) const {
        return index >= 0 && index < std::ssize(runs) ? runs[index].get() : nullptr;
    }
    [[nodiscard]] const KeptRun* currentRun() const { return runAt(current->currentIndex()); }

    static QString captionOf(const KeptRun& run) {
        const QString title = QString::fromStdString(run.report.title);
        QString caption = title.isEmpty() ? run.name() : run.name() + ": " + title;
        if (run.report.hasHeading)
            caption =
                tr("%1, to time %2")
                    .arg(caption, QString::number(std::round(run.report.endTime * 1000) / 1000, 'g', 12));
        return caption;
    }

    void refresh() {
        const KeptRun* run = currentRun();
        const KeptRun* other = runAt(compared->currentIndex() - 1);
        bar->setVisible(run != nullptr);
        compared->setEnabled(runs.size() > 1);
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

    void discardCurrent() {
        const int index = current->currentIndex();
        {
            const QSignalBlocker quietCurrent(current);
            const QSignalBlocker quietCompared(compared);
            if (compared->currentIndex() == index + 1)
                compared->setCurrentIndex(0);
            runs.erase(runs.begin() + index);
            current->removeItem(index);
            compared->removeItem(index + 1);
        }
        refresh();
        emit panel->currentReportChanged();
    }

    void askAndExport() const {
        const Report report = currentRun()->report;
        askAndSave(
            panel, tr("Export Report"), fileNameFor(QString::fromStdString(report.title)),
            {tr("Text (*.txt)"), tr("CSV table (*.csv)"), tr("HTML page (*.html)"), tr("JSON data (*.json)")},
            [&report](const QString& path) {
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
            current->setItemText(i, captionOf(*runs[i]));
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

ReportPanel::ReportPanel(QWidget* parent) : QWidget(parent), parts_(std::make_unique<Parts>(this)) {
    Parts& parts = *parts_;
    parts.current->setObjectName("current");
    parts.compared->setObjectName("compared");
    parts.discard->setObjectName("discard");
    parts.compared->addItem({});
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
        box->setMaximumWidth(48 * fontMetrics().averageCharWidth());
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
    layout->addWidget(parts.pages, 1);
    setFocusProxy(parts.current);

    const auto refresh = [this] { parts_->refresh(); };
    connect(&parts.refresher, &QTimer::timeout, this, [this] {
        if (parts_->isOutOfDate)
            parts_->refresh();
    });
    connect(parts.current, &QComboBox::currentIndexChanged, this, refresh);
    connect(parts.current, &QComboBox::currentIndexChanged, this, &ReportPanel::currentReportChanged);
    connect(parts.compared, &QComboBox::currentIndexChanged, this, refresh);
    connect(parts.form, &QTabBar::currentChanged, this, refresh);
    connect(parts.tables, &ReportTables::sourceRequested, this, &ReportPanel::sourceRequested);
    connect(parts.copy, &QToolButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(writeReport(*currentReport())); });
    connect(parts.save, &QToolButton::clicked, this, [this] { parts_->askAndExport(); });
    connect(parts.discard, &QToolButton::clicked, this, [this] { parts_->discardCurrent(); });
    keepTranslated(this, [this] { parts_->retranslate(); });
    parts.refresh();
    onChange(this, {QEvent::LanguageChange, QEvent::PaletteChange, QEvent::FontChange}, [this] {
        parts_->isOutOfDate = true;
        parts_->refresher.start(0);
    });
}

ReportPanel::~ReportPanel() = default;

void ReportPanel::addReport(const Report& report, const ParsedModel& model) {
    Parts& parts = *parts_;
    const bool isKnown = !parts.runs.empty() && haveSameSource(*parts.runs.back()->model, model);
    const auto kept = isKnown ? parts.runs.back()->model : std::make_shared<const ParsedModel>(model);
    parts.runs.push_back(std::make_unique<KeptRun>(KeptRun{++parts.lastNumber, report, kept}));
    {
        const QSignalBlocker quiet(parts.current);
        parts.current->addItem(Parts::captionOf(*parts.runs.back()));
        parts.compared->addItem(Parts::captionOf(*parts.runs.back()));
        parts.current->setCurrentIndex(parts.current->count() - 1);
    }
    // A model may make reports by the hundred: the first is shown at once, and then one now and again.
    constexpr int kQuietMilliseconds = 150;
    if (parts.refresher.isActive()) {
        parts.isOutOfDate = true;
    } else {
        parts.refresh();
        parts.refresher.start(kQuietMilliseconds);
    }
    emit currentReportChanged();
}

void ReportPanel::clear() {
    Parts& parts = *parts_;
    {
        const QSignalBlocker quietCurrent(parts.current);
        const QSignalBlocker quietCompared(parts.compared);
        parts.runs.clear();
        parts.current->clear();
        parts.compared->clear();
        parts.compared->addItem({});
    }
    parts.lastNumber = 0;
    parts.retranslate();
    parts.refresh();
    emit currentReportChanged();
}

int ReportPanel::reportCount() const {
    return static_cast<int>(parts_->runs.size());
}

const Report* ReportPanel::currentReport() const {
    const KeptRun* run = parts_->currentRun();
    return run != nullptr ? &run->report : nullptr;
}

const ParsedModel* ReportPanel::currentModel() const {
    const KeptRun* run = parts_->currentRun();
    return run != nullptr ? run->model.get() : nullptr;
}

void ReportPanel::showEvent(QShowEvent* /*event*/) {
    if (parts_->isOutOfDate)
        parts_->refresh();
}

} // namespace gpss::ui
