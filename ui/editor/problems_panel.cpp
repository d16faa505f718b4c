#include "ui/editor/problems_panel.h"

#include "engine/source/message_text.h"
#include "ui/editor/colours.h"
#include "ui/editor/fixes.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/retranslation.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QTreeWidget>

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr std::size_t kMostListed = 1000;

QIcon iconOf(Severity severity, const QPalette& palette) {
    constexpr int kSide = 64;
    QPixmap pixmap(kSide, kSide);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintSeverity(painter, QRectF(pixmap.rect()).adjusted(6, 6, -6, -6), severity, EditorColours(palette));
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

ProblemsPanel::ProblemsPanel(QWidget* parent)
    : QWidget(parent), list_(new QTreeWidget(this)), advice_(plainLabel()), fix_(new QPushButton(this)),
      fixAll_(new QPushButton(this)) {
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setAllColumnsShowFocus(true);
    list_->setFrameShape(QFrame::NoFrame);
    advice_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(8, 4, 4, 4);
    footer->addWidget(advice_, 1);
    footer->addWidget(fix_);
    footer->addWidget(fixAll_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(list_, 1);
    layout->addLayout(footer);
    setFocusProxy(list_);

    connect(list_, &QTreeWidget::currentItemChanged, this, &ProblemsPanel::showAdvice);
    connect(list_, &QTreeWidget::itemActivated, this, &ProblemsPanel::activateCurrent);
    connect(list_, &QTreeWidget::itemClicked, this, &ProblemsPanel::activateCurrent);
    connect(fix_, &QPushButton::clicked, this, [this] { requestFixes({*current()->fix}); });
    connect(fixAll_, &QPushButton::clicked, this,
            [this] { requestFixes(fixesLike(*current(), analysis_->diagnostics)); });
    retranslate();
    onChange(this, {QEvent::LanguageChange, QEvent::PaletteChange}, [this] { retranslate(); });
}

void ProblemsPanel::setAnalysis(const AnalysisPtr& analysis) {
    rows_.clear();
    analysis_ = analysis;
    fill();
    emit countsChanged(count(Severity::Error), count(Severity::Warning));
}

void ProblemsPanel::setRunTimeStop(const std::optional<Diagnostic>& stop) {
    if (!stop && !stop_)
        return;
    rows_.clear();
    stop_ = stop;
    list_->setCurrentItem(nullptr);
    fill();
    emit countsChanged(count(Severity::Error), count(Severity::Warning));
}

int ProblemsPanel::count(Severity severity) const {
    const auto listed =
        analysis_ ? std::ranges::count(analysis_->diagnostics, severity, &Diagnostic::severity) : 0;
    return static_cast<int>(listed) + (stop_ && stop_->severity == severity ? 1 : 0);
}

void ProblemsPanel::retranslate() {
    list_->setHeaderLabels({tr("Kind"), tr("Line"), tr("Problem")});
    list_->setAccessibleName(tr("Problems"));
    fill();
}

void ProblemsPanel::fill() {
    const int selected = std::max(0, list_->indexOfTopLevelItem(list_->currentItem()));
    rows_.clear();
    list_->clear();
    if (stop_)
        rows_.push_back(&*stop_);
    for (std::size_t index = 0; analysis_ && index < std::min(analysis_->diagnostics.size(), kMostListed);
         ++index)
        rows_.push_back(&analysis_->diagnostics[index]);

    const std::array icons{iconOf(Severity::Error, palette()), iconOf(Severity::Warning, palette()),
                           iconOf(Severity::Note, palette())};
    QList<QTreeWidgetItem*> items;
    for (const Diagnostic* row : rows_) {
        QString place = row->span.line > 0 ? QString::number(row->span.line) : QString();
        if (const QString path = pathOf(row->span); !path.isEmpty())
            place.prepend(QFileInfo(path).fileName() + ':');
        const QString cause = causeOf(row->message);
        items << new QTreeWidgetItem(
            {stop_ && row == &*stop_ ? tr("stop") : severityName(row->severity), place, cause});
        items.last()->setIcon(0, icons[static_cast<std::size_t>(row->severity)]);
        items.last()->setToolTip(2, "<p>" + cause.toHtmlEscaped() + "</p>");
    }
    list_->addTopLevelItems(items);
    for (const int column : {0, 1}) {
        list_->resizeColumnToContents(column);
        list_->setColumnWidth(column, list_->columnWidth(column) + fontMetrics().height() / 2);
    }
    if (!items.isEmpty())
        list_->setCurrentItem(items.value(selected, items.last()));
    showAdvice();
}

void ProblemsPanel::showAdvice() {
    const Diagnostic* row = current();
    advice_->setText(row != nullptr  ? adviceOf(row->message)
                     : rows_.empty() ? tr("No problems found.")
                                     : QString());
    const bool hasFix = row != nullptr && row->fix && row->fix->span.file == 0;
    fix_->setVisible(hasFix);
    fix_->setEnabled(hasFix);
    fix_->setText(tr("Fix"));
    const std::size_t alike = hasFix && analysis_ ? fixesLike(*row, analysis_->diagnostics).size() : 0;
    fixAll_->setVisible(alike > 1);
    fixAll_->setEnabled(alike > 1);
    fixAll_->setText(tr("Fix All %1").arg(alike));
}

void ProblemsPanel::requestFixes(const std::vector<Fix>& fixes) {
    // The edit moves the text, so a second click must wait for the next analysis.
    fix_->setEnabled(false);
    fixAll_->setEnabled(false);
    emit fixesRequested(fixes);
}

void ProblemsPanel::activateCurrent() {
    if (const Diagnostic* row = current())
        emit activated(Span(row->span), pathOf(row->span));
}

QString ProblemsPanel::pathOf(const Span& span) const {
    if (!analysis_ || span.file == 0 || span.file >= std::ssize(analysis_->translation->parsed.files))
        return {};
    return analysis_->translation->parsed.files[span.file].path;
}

const Diagnostic* ProblemsPanel::current() const {
    const int row = list_->indexOfTopLevelItem(list_->currentItem());
    return row >= 0 && row < std::ssize(rows_) ? rows_[row] : nullptr;
}

} // namespace gpss::ui
