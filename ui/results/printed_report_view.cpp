#include "ui/results/printed_report_view.h"

#include "engine/driver/kinds_of_file.h"
#include "engine/source/message_text.h"
#include "ui/kit/fonts.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/remark_label.h"
#include "ui/kit/retranslation.h"
#include "ui/model/model.h"
#include "ui/results/section_model.h"
#include "ui/results/section_table.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>

#include <algorithm>

namespace gpss::ui {

PrintedReportView::PrintedReportView(Reader read, std::function<Model*()> frontModel, QWidget* parent)
    : QWidget(parent), frontModel_(std::move(frontModel)), chooser_(new QComboBox), compare_(new QPushButton),
      verdict_(noteLabel()), details_(noteLabel()), remark_(new RemarkLabel), scroller_(new QScrollArea) {
    verdict_->setObjectName("verdict");
    details_->setObjectName("details");
    verdict_->setFont(boldFont(verdict_->font()));
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setWidgetResizable(true);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->setFocusPolicy(Qt::NoFocus);

    auto* row = new QHBoxLayout;
    row->addWidget(chooser_, 1);
    row->addWidget(compare_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(verdict_);
    column->addWidget(details_);
    column->addWidget(remark_);
    column->addWidget(scroller_, 1);

    connect(chooser_, &QComboBox::activated, this, &PrintedReportView::showReport);
    connect(compare_, &QPushButton::clicked, this, &PrintedReportView::compare);
    constexpr int kPauseMilliseconds = 150;
    pause_.setSingleShot(true);
    pause_.setInterval(kPauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this, &PrintedReportView::showReport);
    // The main window's keys do not reach a window of its own.
    addAction(QString(), QKeySequence(Qt::Key_F5), this, [this] {
        if (model_ != nullptr)
            model_->runOrPause();
    });
    keepTranslated(this, [this, reader = std::move(read)] {
        reports_ = reader();
        const int chosen = std::max(chooser_->currentIndex(), 0);
        chooser_->clear();
        for (const PrintedReport& report : reports_) {
            chooser_->addItem(tr("Report %1 of %2").arg(chooser_->count() + 1).arg(reports_.size()) +
                              (report.title.isEmpty() ? QString() : ": " + report.title));
        }
        chooser_->setCurrentIndex(chosen);
        chooser_->setAccessibleName(tr("The reports of the file"));
        compare_->setText(tr("Compare with the Run"));
        showReport();
    });
}

void PrintedReportView::compare() {
    if (model_ != nullptr)
        model_->log().disconnect(&pause_);
    model_ = frontModel_();
    isComparing_ = true;
    if (model_ != nullptr) {
        model_->text().freshAnalysis();
        connect(&model_->log(), &RunLog::reportAdded, &pause_, qOverload<>(&QTimer::start));
    }
    showReport();
}

std::optional<ReportComparison> PrintedReportView::showComparison(const PrintedReport& printed) {
    const KeptRun* chosen = model_ != nullptr ? model_->log().chosenReport() : nullptr;
    std::optional<ReportComparison> closest;
    const KeptRun* closestRun = nullptr;
    for (int index = 0; chosen != nullptr && index < model_->log().reportCount(); ++index) {
        const KeptRun* run = model_->log().reportAt(index);
        if (run->runNumber != chosen->runNumber || !run->report.hasHeading)
            continue;
        ReportComparison comparison(printed, sectionsOf(run->report));
        if (!closest || comparison.differenceCount() <= closest->differenceCount()) {
            closest = std::move(comparison);
            closestRun = run;
        }
    }
    if (!closest) {
        verdict_->setText(model_ == nullptr
                              ? tr("Open the model and run it, then compare.")
                              : tr("Run %1 (F5), and the comparison will appear here.").arg(model_->title()));
        return std::nullopt;
    }
    verdict_->setText(
        QStringLiteral("%1, %2. %3").arg(model_->title(), closestRun->name(), closest->verdict()));
    details_->setText(closest->remarks().join(u'\n'));
    QStringList remarks = model_->log().remarksOn(*closestRun);
    if (closest->agreement() == Agreement::Different &&
        !convertedTo(FileKind::Container, closestRun->model->files.front(), model_->text().options())
             .notes.empty()) {
        remarks << tr(
            "GPSS World reads this plain text otherwise: see the model's warnings and notes. To get the "
            "same figures there, use File > Save as GPSS World's File.");
    }
    remark_->setRemark(remarks.join(". "));
    return closest;
}

void PrintedReportView::showReport() {
    const PrintedReport& printed = reports_[chooser_->currentIndex()];
    verdict_->clear();
    details_->setText(printed.unread.empty() ? QString() : causeOf(warningOf(printed.unread.front())));
    remark_->setRemark({});
    const std::optional<ReportComparison> comparison = isComparing_ ? showComparison(printed) : std::nullopt;
    for (QLabel* label : {verdict_, details_})
        label->setVisible(!label->text().isEmpty());

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(4);
    if (comparison && comparison->differenceCount() > 0)
        addTable(page, comparison->tableOfDifferences());
    for (const ReportSection& section : printed.sections)
        addTable(page, section);
    column->addStretch();
    scroller_->setWidget(page);
}

void PrintedReportView::addTable(QWidget* page, ReportSection section) {
    page->layout()->addWidget(sectionHeading(section.title, section.explanation));
    const QString key = section.key;
    auto* table =
        new SectionTable(new SectionModel(std::move(section), [](int, const ReportLine&) { return false; }),
                         [] { return QStringList(); });
    table->setObjectName(key);
    page->layout()->addWidget(table);
    connect(table, &SectionTable::explained, this, [this, table] {
        const QPoint cell = table->visualRect(table->currentIndex()).center();
        scroller_->ensureVisible(0, table->viewport()->mapTo(scroller_->widget(), cell).y());
    });
}

} // namespace gpss::ui
