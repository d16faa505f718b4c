#include "ui/results/findings_panel.h"

#include "engine/source/message_text.h"
#include "ui/editor/colours.h"
#include "ui/kit/platform.h"
#include "ui/kit/remark_label.h"
#include "ui/kit/retranslation.h"
#include "ui/model/model.h"
#include "ui/results/report_charts.h"

#include <QBoxLayout>
#include <QScrollBar>
#include <QTextBrowser>
#include <QUrl>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr std::size_t kMostPrintedLines = 500;

QString colouredHtml(const QString& text, const QColor& colour) {
    return "<span style='color:" + colour.name() + "'>" + text.toHtmlEscaped() + "</span>";
}

} // namespace

FindingsPanel::FindingsPanel(Model* model, QWidget* parent)
    : QWidget(parent), model_(model), remark_(new RemarkLabel), browser_(new QTextBrowser) {
    browser_->setFrameShape(QFrame::NoFrame);
    browser_->setOpenLinks(false);
    browser_->document()->setDocumentMargin(10);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(remark_);
    layout->addWidget(browser_, 1);
    setFocusProxy(browser_);

    // A model may print lines and make reports by the hundred, so the page is written only now and again.
    refresher_.setSingleShot(true);
    refresher_.setInterval(150);
    connect(&refresher_, &QTimer::timeout, this, &FindingsPanel::refresh);
    for (const auto signal :
         {&RunLog::reportAdded, &RunLog::reportChosen, &RunLog::presentModelChanged, &RunLog::journalGrew})
        connect(&model->log(), signal, this, &FindingsPanel::markOutOfDate);
    connect(&model->log(), &RunLog::reportDiscarded, this, &FindingsPanel::markOutOfDate);
    connect(model, &Model::runChanged, this, &FindingsPanel::markOutOfDate);
    connect(&model->session(), &Session::rested, this, &FindingsPanel::markOutOfDate);
    connect(browser_, &QTextBrowser::anchorClicked, this, &FindingsPanel::follow);
    keepTranslated(this, [this] {
        browser_->setAccessibleName(tr("Findings"));
        readReport_ = 0;
        markOutOfDate();
    });
    onChange(this, {QEvent::PaletteChange}, [this] { markOutOfDate(); });
}

void FindingsPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void FindingsPanel::markOutOfDate() {
    isOutOfDate_ = true;
    if (isVisible() && !refresher_.isActive())
        refresher_.start();
}

void FindingsPanel::refresh() {
    if (!std::exchange(isOutOfDate_, false))
        return;
    const RunLog& log = model_->log();
    const KeptRun* run = log.chosenReport();
    QStringList remarks;
    if (run != nullptr) {
        if (std::exchange(readReport_, run->number) != run->number)
            findings_ = findingsOf(*run->model, run->report);
        remarks = log.remarksOn(*run);
        if (remarks.isEmpty() && model_->running() && run->runNumber != model_->runNumber())
            remarks << tr("Findings of an earlier run");
    }
    remark_->setRemark(remarks.join(u'\n'));
    const QString printed = printedHtml();
    QString html = run != nullptr ? findingsHtml(*run) : QString();
    if (run == nullptr && model_->hasEnded())
        html = "<p>" + tr("The run has ended without a report, so there are no findings.") + "</p>";
    else if (run == nullptr)
        html = "<p>" +
               tr("Press F5 to run the model. What its report shows is then told here in plain words.") +
               "</p>";
    html += printed;
    if (std::exchange(html_, html) == html)
        return;
    const int scrolled = browser_->verticalScrollBar()->value();
    browser_->setHtml(html);
    browser_->verticalScrollBar()->setValue(scrolled);
}

QString FindingsPanel::findingsHtml(const KeptRun& run) const {
    const EditorColours colours(palette());
    QString html = "<p style='margin:0'><b>" + tr("Findings") + "</b>&nbsp;&nbsp; " +
                   colouredHtml(run.name(), colours.faint) + "</p>";
    if (findings_.empty())
        return html + "<p>" +
               tr("Nothing can be said for certain about this report in a few words. Read its tables.") +
               "</p>";
    for (std::size_t index = 0; index < findings_.size(); ++index) {
        const Finding& finding = findings_[index];
        const auto link = [&](const QString& scheme, QString text) {
            return " &nbsp;<a href='" + scheme + ':' + QString::number(index) +
                   "' style='color:" + colours.colourOf(Severity::Note).name() + "'>" +
                   text.replace(u' ', QChar::Nbsp).toHtmlEscaped() + "</a>";
        };
        const QString mark = finding.isWarning()
                                 ? "<b>" + colouredHtml("▲ ", colours.colourOf(Severity::Warning)) + "</b>"
                                 : QString();
        html += "<p style='margin:8px 0 0 0'>" + mark + causeOf(finding.message).toHtmlEscaped() + ' ' +
                colouredHtml(adviceOf(finding.message), colours.faint) + link("row", tr("Report")) +
                (chartOf(finding, run).isEmpty() ? QString() : link("chart", tr("Chart"))) +
                link("block", tr("Block %1").arg(finding.block)) + "</p>";
    }
    return html;
}

/// The charts show the run as it stands, so they are evidence only for its last report.
QString FindingsPanel::chartOf(const Finding& finding, const KeptRun& run) const {
    const bool isOnCharts = run.runNumber == model_->runNumber() && model_->hasEnded() &&
                            model_->log().chosenIndex() == model_->log().reportCount() - 1 &&
                            model_->session().frame()->clock == run.report.endTime;
    if (!isOnCharts || finding.isWarning() || finding.type == Finding::Type::Loss)
        return {};
    if (finding.type != Finding::Type::Wait)
        return utilisationChartTitle();
    return finding.table.empty() ? QString() : histogramTitle(QString::fromStdString(finding.table));
}

/// The commands and the warnings between the printed lines are kept, since they explain those lines.
QString FindingsPanel::printedHtml() const {
    const RunLog& log = model_->log();
    const std::size_t ofRun = log.linesSoFar() - log.firstLineOfRun();
    const std::size_t shown = std::min({ofRun, log.journal().size(), kMostPrintedLines});
    const auto first = log.journal().end() - static_cast<std::ptrdiff_t>(shown);
    if (std::none_of(first, log.journal().end(),
                     [](const JournalLine& line) { return line.type == JournalLine::Type::Output; }))
        return {};
    const EditorColours colours(palette());
    QStringList lines;
    if (shown < ofRun)
        lines << colouredHtml(tr("Earlier lines that are left out here: %1").arg(ofRun - shown),
                              colours.faint);
    for (auto line = first; line != log.journal().end(); ++line)
        lines << colouredHtml(line->text,
                              line->type == JournalLine::Type::Output ? colours.text : colours.faint);
    return "<p style='margin:14px 0 4px 0'><b>" + tr("What the model printed in its latest run") +
           "</b></p><pre style=\"margin:0; font-family:'" + fixedFont().family() + "'\">" +
           lines.join(u'\n') + "</pre>";
}

void FindingsPanel::follow(const QUrl& link) {
    const KeptRun* run = model_->log().chosenReport();
    const std::size_t index = link.path().toUInt();
    // The page may be a moment older than the choice of report.
    if (run == nullptr || run->number != readReport_ || index >= findings_.size())
        return;
    const Finding finding = findings_[index];
    if (link.scheme() == "row") {
        emit rowRequested(finding.section, finding.number);
    } else if (link.scheme() == "chart") {
        emit chartRequested(chartOf(finding, *run));
    } else {
        const Span span = run->report.blocks[finding.block - 1].span;
        emit sourceRequested(run->model->files[span.file].path, span);
    }
}

} // namespace gpss::ui
