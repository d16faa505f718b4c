#include "ui/teaching/stage.h"

#include "ui/chains/chains_panel.h"
#include "ui/chains/live_diagram.h"
#include "ui/chains/look.h"
#include "ui/chains/phase_table_view.h"
#include "ui/chains/sentence_bar.h"
#include "ui/diagram/diagram_panel.h"
#include "ui/kit/retranslation.h"
#include "ui/network/network_panel.h"
#include "ui/teaching/listing_view.h"
#include "ui/teaching/result_slides.h"

#include <algorithm>

namespace gpss::ui {
namespace {

constexpr int kStageGap = 6;
/// The diagram's text has this size at a zoom of 1.
constexpr double kDiagramPoints = 9;
/// A listing or a diagram of fewer lines shows too little to be worth its room.
constexpr int kFewestFigureLines = 3;

} // namespace

Stage::Stage(Session* session, QWidget* parent)
    : QWidget(parent), listing_(new ListingView(this)), diagram_(new DiagramPanel(this)),
      network_(new NetworkPanel(session, this)), chart_(new ChartSlide(session, this)),
      report_(new ReportSlide(session, this)), chains_(new ChainsPanel(session, this)),
      explanation_(new SentenceBar(session, this)),
      figures_{{View::Listing, listing_},
               {View::Diagram, diagram_},
               {View::Network, network_},
               {View::PhaseTable, new PhaseTableView(session, this)},
               {View::Chart, chart_},
               {View::Report, report_},
               {View::Explanation, explanation_},
               {View::Chains, chains_}} {
    chains_->setVectors(true);
    chains_->setLargeText(true);
    explanation_->setLargeText(true);
    showFrames(listing_, session, [this, session] { listing_->showFrame(session->frame()); });
    showFrames(diagram_, session, [this, session] { diagram_->setLive(liveStateOf(*session->frame())); });
    // The chains and the explanation were connected first, so they already know what they need.
    showFrames(this, session, [this] { arrange(); });
    const auto zoomPictures = [this] {
        diagram_->setPresented(font().pointSizeF() / kDiagramPoints);
        network_->setLargeText(true);
    };
    zoomPictures();
    onChange(this, {QEvent::FontChange}, zoomPictures);
    keepTranslated(this, [this] { listing_->setAccessibleName(tr("Text of the model")); });
}

void Stage::setModel(const std::shared_ptr<const Translation>& translation) {
    listing_->setModel(translation->parsed);
    diagram_->clear();
    diagram_->setModel(translation->parsed);
    network_->setModel(translation);
    arrange();
}

void Stage::setView(View view) {
    view_ = view;
    arrange();
}

bool Stage::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        arrange();
    return QWidget::event(event);
}

Stage::Places Stage::placesWithChains() const {
    const int line = fontMetrics().height();
    const int left = std::clamp(listing_->sizeHint().width(), width() * 45 / 100, width() * 58 / 100);
    const QRect right(left + kStageGap, 0, width() - left - kStageGap, height());
    const int chainsNeed = chains_->heightForWidth(right.width());

    // The explanation reads best across the whole width, below the other two.
    const int wideNeed = std::max(2 * line, explanation_->heightForWidth(width()));
    const auto across = [&](int explained) {
        const int upper = height() - explained - kStageGap;
        return Places{{0, 0, left, upper},
                      {right.left(), 0, right.width(), upper},
                      {0, upper + kStageGap, width(), explained}};
    };
    if (std::max(chainsNeed, kFewestFigureLines * line) + kStageGap + wideNeed <= height())
        return across(wideNeed);

    // Otherwise the chains get the whole height, and the explanation takes what it needs from the figure.
    const int narrowNeed = explanation_->heightForWidth(left);
    const int upper = height() - narrowNeed - kStageGap;
    if (upper < kFewestFigureLines * line)
        return {{}, right, {0, 0, left, height()}};
    return {{0, 0, left, upper}, right, {0, upper + kStageGap, left, narrowNeed}};
}

Stage::Places Stage::places() const {
    switch (view_) {
    case View::Listing:
    case View::Diagram: return placesWithChains();
    case View::Explanation: return {.figure = {}, .explanation = rect()};
    case View::Chains: return {.figure = {}, .chains = rect()};
    case View::Chart:
    case View::Report:
    case View::Network: return {rect()};
    case View::PhaseTable: break;
    }
    // The table is the main thing here, so the explanation is left out unless it fits whole below it.
    const int explained = explanation_->heightForWidth(width());
    const int upper = height() - explained - kStageGap;
    if (upper < 12 * fontMetrics().height())
        return {rect()};
    return {.figure = {0, 0, width(), upper}, .explanation = {0, upper + kStageGap, width(), explained}};
}

void Stage::arrange() {
    const Places chosen = places();
    for (const auto& [shown, widget] : figures_) {
        QRect place = shown == view_ ? chosen.figure : QRect();
        if (widget == chains_ || widget == explanation_)
            place = widget == chains_ ? chosen.chains : chosen.explanation;
        if (!place.isEmpty())
            widget->setGeometry(place);
        widget->setVisible(!place.isEmpty());
    }
    const auto isCut = [](const QWidget* widget, const QRect& place) {
        return !place.isEmpty() && widget->heightForWidth(place.width()) > place.height();
    };
    const bool isCrowdedNow = isCut(chains_, chosen.chains) || isCut(explanation_, chosen.explanation);
    if (std::exchange(isCrowded_, isCrowdedNow) != isCrowdedNow)
        emit crowdingChanged();
}

} // namespace gpss::ui
