#include "ui/diagram/overview.h"

#include "ui/kit/theme.h"

#include <QHash>
#include <QPainter>

#include <algorithm>
#include <array>
#include <optional>

namespace gpss::ui {
namespace {

constexpr double kCaptionPadding = 4;
constexpr double kLongestCaption = 190;
/// More names than this could not be taken in, and would slow the painting.
constexpr std::size_t kMostCaptions = 80;

QColor colourOfSegment(int segment, const DiagramColours& colours, float share) {
    // None is red or orange, which on a diagram mean a heavy load.
    constexpr std::array<QRgb, 5> kHues{0x3b82f6, 0x22a06b, 0x9b6bdf, 0x14a5b8, 0x9aa021};
    return mixed(colours.paper, QColor(kHues[static_cast<std::size_t>(segment) % kHues.size()]), share);
}

/// Breaks a name between words. The last line is cut short if the rest does not fit on it.
QStringList linesOfName(const QString& name, double width, int mostLines, const QFontMetricsF& metrics) {
    QStringList lines{QString()};
    for (const QString& word : name.split(' ')) {
        const QString longer = (lines.last() + ' ' + word).trimmed();
        if (lines.last().isEmpty() || lines.size() >= mostLines || metrics.horizontalAdvance(longer) <= width)
            lines.last() = longer;
        else
            lines << word;
    }
    for (QString& line : lines)
        line = metrics.elidedText(line, Qt::ElideRight, width);
    return lines;
}

QSizeF sizeOfLines(const QStringList& lines, const QFontMetricsF& metrics) {
    double width = 0;
    for (const QString& line : lines)
        width = std::max(width, metrics.horizontalAdvance(line));
    return {width + 2 * kCaptionPadding, metrics.height() * static_cast<double>(lines.size())};
}

/// The ways to write a name on a band, the best first: across it, sticking out of it, along it, and cut
/// short. A segment's name may take more room than that of a branch.
std::vector<Overview::Caption> waysToWrite(const QString& name, bool startsSegment, const QRectF& band,
                                           const QFontMetricsF& metrics) {
    const auto rowsIn = [&](double room) {
        return std::clamp(static_cast<int>(room / metrics.height()), 1, 3);
    };
    std::vector<Overview::Caption> ways;
    const auto add = [&](double length, int rows, bool isUpright, bool mayCut) {
        const QStringList lines = linesOfName(name, length - 2 * kCaptionPadding, rows, metrics);
        if (!mayCut && lines.join(' ') != name)
            return;
        const QSizeF size =
            isUpright ? sizeOfLines(lines, metrics) : sizeOfLines(lines, metrics).transposed();
        for (const double left :
             {band.center().x() - size.width() / 2, band.left(), band.right() - size.width()})
            ways.push_back({QRectF(QPointF(left, band.top()), size), lines, isUpright});
    };
    add(band.width(), rowsIn(band.height()), true, !startsSegment && band.width() > kLongestCaption / 2);
    add(band.width(), 2, true, false);
    add(startsSegment ? kLongestCaption : kLongestCaption * 0.6, 2, true, false);
    add(band.height(), 1, false, false);
    add(kLongestCaption * 0.6, rowsIn(band.height()), true, true);
    if (band.height() > kLongestCaption / 2)
        add(band.height(), 1, false, true);
    return ways;
}

/// Slides a caption down its band to where it covers no other.
std::optional<QRectF> freePlaceFor(QRectF box, const QRectF& band, const QRectF& viewport,
                                   const std::vector<Overview::Caption>& placed) {
    box.moveRight(std::min(box.right(), viewport.right()));
    box.moveLeft(std::max(box.left(), viewport.left()));
    box.moveBottom(std::min(box.bottom(), viewport.bottom()));
    while (box.top() < band.bottom() && viewport.adjusted(-1, -1, 1, 1).contains(box)) {
        const auto other = std::ranges::find_if(placed, [&](const Overview::Caption& each) {
            return each.box.adjusted(-1, -1, 1, 1).intersects(box);
        });
        if (other == placed.end())
            return box;
        box.moveTop(other->box.bottom() + 2);
    }
    return std::nullopt;
}

} // namespace

Overview::Overview(const Flowchart& flow, const Sheet& sheet) {
    QHash<int, QRectF> columns;
    for (const Node& node : sheet.nodes)
        columns[node.column] |= node.extent;
    QString name;
    int segment = -1;
    const Node* above = nullptr;
    for (const FlowBlock& block : flow) {
        const Node* node = sheet.nodeOf(block.number);
        if (node == nullptr)
            continue;
        const bool startsSegment = block.verb == Verb::Generate || above == nullptr;
        segment += startsSegment ? 1 : 0;
        if (!block.section.isEmpty())
            name = block.section;
        const QRectF column = columns.value(node->column);
        const QRectF box(column.left(), node->bounds().top(), column.width(), node->bounds().height());
        if (startsSegment || !block.section.isEmpty() || above->column != node->column ||
            above->row + 1 != node->row)
            bands_.push_back({box, name, segment, startsSegment});
        else
            bands_.back().box |= box;
        above = node;
    }
    std::ranges::stable_sort(bands_, std::greater(), [](const Band& band) {
        return std::pair(band.startsSegment, band.box.height());
    });
}

std::vector<Overview::Caption> Overview::captions(const QTransform& toViewport,
                                                  const QRectF& viewport) const {
    const QFontMetricsF metrics(fontOf(TextRole::Operand));
    std::vector<Caption> placed;
    for (const Band& band : bands_) {
        const QRectF seen = toViewport.mapRect(band.box) & viewport;
        const auto hides = [&](const Caption& each) {
            return each.box.adjusted(-metrics.height() / 2, -2, metrics.height() / 2, 2).contains(seen);
        };
        if (seen.isEmpty() || placed.size() == kMostCaptions || std::ranges::any_of(placed, hides))
            continue;
        for (const Caption& way : waysToWrite(band.name, band.startsSegment, seen, metrics)) {
            if (const auto box = freePlaceFor(way.box, seen, viewport, placed)) {
                placed.push_back({*box, way.lines, way.isUpright, band.segment});
                break;
            }
        }
    }
    return placed;
}

QString Overview::nameAt(QPointF point) const {
    const auto found =
        std::ranges::find_if(bands_, [&](const Band& band) { return band.box.contains(point); });
    return found == bands_.end() ? QString() : found->name;
}

void Overview::paintBands(QPainter& painter, const QTransform& toViewport,
                          const DiagramColours& colours) const {
    for (const Band& band : bands_)
        painter.fillRect(toViewport.mapRect(band.box), colourOfSegment(band.segment, colours, 0.2F));
}

void Overview::paintCaptions(QPainter& painter, const std::vector<Caption>& placed,
                             const DiagramColours& colours) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontOf(TextRole::Operand));
    for (const Caption& caption : placed) {
        painter.setPen(colourOfSegment(caption.segment, colours, 0.6F));
        painter.setBrush(colourOfSegment(caption.segment, colours, 0.08F));
        painter.drawRoundedRect(caption.box, 3, 3);
        QRectF box = caption.isUpright ? caption.box : caption.box.transposed();
        box.moveCenter({});
        painter.save();
        painter.translate(caption.box.center());
        painter.rotate(caption.isUpright ? 0 : -90);
        painter.setPen(colours.foreground);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, caption.lines.join('\n'));
        painter.restore();
    }
}

} // namespace gpss::ui
