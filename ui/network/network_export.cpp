#include "ui/network/network_export.h"

#include "engine/analysis/model_analysis.h"
#include "engine/debug/network_state.h"
#include "ui/diagram/diagram_export.h"
#include "ui/network/scheme_painter.h"

#include <QCoreApplication>

namespace gpss::ui {
namespace {

struct NetworkFiles {
    Q_DECLARE_TR_FUNCTIONS(NetworkFiles)
};

/// The text area of an A4 page, for a picture whose smallest letters are printed at 6 points.
constexpr QSizeF kUprightPage(840, 1200);
constexpr double kSummaryHeight = 24;

std::shared_ptr<const Network> networkToDraw(const ParsedModel& model, const NetworkState* run) {
    return run != nullptr ? run->network : std::make_shared<const Network>(networkOf(ModelAnalysis(model)));
}

} // namespace

Printable printableNetworkOf(const std::shared_ptr<const Network>& network, const NetworkState* run) {
    const auto scheme =
        std::make_shared<const Scheme>(schemeOf(network, capacitiesOf(*network, run), kUprightPage));
    if (scheme->nodes.empty())
        return {};
    const QString summary = run != nullptr ? summaryOf(*run) : QString();
    const QRectF foot(0, scheme->size.height(), scheme->size.width(), run != nullptr ? kSummaryHeight : 0);
    return {QSizeF(foot.right(), foot.bottom()),
            [scheme, figures = figuresOf(*network, run), summary, foot](QPainter& painter) {
                const NetworkColours colours;
                paintScheme(painter, *scheme, figures, QRectF(QPointF(), scheme->size), colours);
                painter.setPen(colours.faint);
                if (!summary.isEmpty())
                    paintCentred(painter, foot.adjusted(6, 0, -6, -8), summary);
            }};
}

Printable printableNetworkOf(const ParsedModel& model, const NetworkState* run) {
    return printableNetworkOf(networkToDraw(model, run), run);
}

QString exportNetwork(const ParsedModel& model, const QString& path, const NetworkState* run) {
    const std::shared_ptr<const Network> network = networkToDraw(model, run);
    if (network->nodes.empty())
        return NetworkFiles::tr(
            "The model has no queues, servers or delays to draw. Export its block diagram instead.");
    if (network->nodes.size() > kMostDrawnNodes)
        return tooLargeText();
    const Printable picture = printableNetworkOf(network, run);
    const QString title = titleOf(model);
    return exportPicture(picture, title, path, [&] { return onePagePdfOf(picture, title); });
}

} // namespace gpss::ui
