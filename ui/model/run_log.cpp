#include "ui/model/run_log.h"

#include "ui/model/model_text.h"

#include <algorithm>

namespace gpss::ui {

QString KeptRun::name() const {
    return RunLog::tr("Run %1").arg(number);
}

RunLog::RunLog(Session* session) : session_(session) {
    connect(session, &Session::frameChanged, this,
            [this](const FramePtr& frame) { addLines(frame->newLines); });
    connect(session, &Session::rested, this, [this] {
        if (const KeptRun* run = reportOfPresent())
            keptPlots_[run->number] = session_->frame()->series;
    });
}

QString RunLog::earlierTextRemark() {
    return tr("Figures of an earlier text of the model");
}

QString RunLog::replicationRemark(const QString& replication) {
    return tr("Replication of an experiment: %1").arg(replication);
}

const KeptRun* RunLog::reportAt(int index) const {
    return index >= 0 && index < reportCount() ? reports_[index].get() : nullptr;
}

const KeptRun* RunLog::reportNumbered(int number) const {
    const auto found = std::ranges::find(reports_, number, &KeptRun::number);
    return found == reports_.end() ? nullptr : found->get();
}

const KeptRun* RunLog::reportOfPresent() const {
    const Frame& frame = *session_->frame();
    const KeptRun* last = reportNumbered(lastNumber_);
    const bool isAtIt = last != nullptr && frame.generation == generationOfLast_ &&
                        frame.status == Status::Finished && frame.clock == last->report.endTime;
    return isAtIt ? last : nullptr;
}

void RunLog::addReport(KeptRun run) {
    generationOfLast_ = session_->frame()->generation;
    runOfJournal_ = run.runNumber;
    run.number = ++lastNumber_;
    auto added = std::make_unique<const KeptRun>(std::move(run));
    reportBytes_ += bytesOf(added->report);
    while (reportBytes_ > kMostReportBytes && !reports_.empty()) {
        addLines(
            {{JournalLine::Type::Warning,
              tr("The oldest report (%1) was discarded to save memory.").arg(reports_.front()->name())}});
        discardReport(0);
    }
    reports_.push_back(std::move(added));
    chosen_ = reportCount() - 1;
    emit reportAdded();
}

void RunLog::chooseReport(int index) {
    chosen_ = index;
    emit reportChosen();
}

void RunLog::discardReport(int index) {
    reportBytes_ -= bytesOf(reports_[index]->report);
    keptPlots_.erase(reports_[index]->number);
    reports_.erase(reports_.begin() + index);
    chosen_ = std::min(chosen_ > index ? chosen_ - 1 : chosen_, reportCount() - 1);
    emit reportDiscarded(index);
}

void RunLog::setPresentModel(std::shared_ptr<const ParsedModel> model) {
    present_ = std::move(model);
    emit presentModelChanged();
}

bool RunLog::isOfEarlierText(const KeptRun& run) const {
    return present_ && !haveSameSource(*run.model, *present_);
}

QStringList RunLog::remarksOn(const KeptRun& run) const {
    QStringList remarks;
    if (!run.replication.isEmpty())
        remarks << replicationRemark(run.replication);
    if (isOfEarlierText(run))
        remarks << earlierTextRemark();
    return remarks;
}

Report RunLog::reportToExport(const KeptRun& run) {
    emit presentModelNeeded();
    Report report = run.report;
    // Every form of a report begins with its journal, so a remark there goes wherever the report goes.
    for (const QString& remark : remarksOn(run))
        report.journal.insert(report.journal.begin(), remark.toStdString());
    return report;
}

void RunLog::markRunStart() {
    firstLineOfRun_ = linesSoFar_;
    runOfJournal_ = 0;
}

void RunLog::addLines(const std::vector<JournalLine>& lines) {
    if (lines.empty())
        return;
    journal_.insert(journal_.end(), lines.begin(), lines.end());
    linesSoFar_ += lines.size();
    while (journal_.size() > kMostJournalLines)
        journal_.pop_front();
    emit journalGrew();
}

void RunLog::setPlots(const QStringList& expressions) {
    plots_ = expressions;
    session_->setSampled(expressions);
    for (ChartOverlay& overlay : chartChoices_.overlays) {
        overlay.expressions.removeIf([this](const QString& other) { return !plots_.contains(other); });
        if (!plots_.contains(overlay.against))
            overlay.against.clear();
    }
}

std::vector<SampledSeries> RunLog::plotsOf(const KeptRun& run) const {
    const auto found = keptPlots_.find(run.number);
    return found == keptPlots_.end() ? std::vector<SampledSeries>() : found->second;
}

} // namespace gpss::ui
