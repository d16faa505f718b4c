#include "ui/diagram/routing.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace gpss::ui {
namespace {

constexpr double kSheetMargin = 14;
constexpr double kTrackPitch = 9;
constexpr double kColumnSpacing = 14;
constexpr double kBareGap = 16;
constexpr double kHeadRoom = 13; ///< between the lowest track of a gap and the row below

/// A lane or a gap. Wires that belong together share a track, and others only if they do not meet.
class Channel {
public:
    void reserve(int net, int from, int to) {
        const auto [low, high] = std::minmax(from, to);
        Run& run = runs_.try_emplace(net, Run{low, high}).first->second;
        run.low = std::min(run.low, low);
        run.high = std::max(run.high, high);
    }

    /// Short runs get the inner tracks, so that nested loops do not cross.
    void assignTracks() {
        std::vector<Run*> runs;
        runs.reserve(runs_.size());
        for (auto& [net, run] : runs_)
            runs.push_back(&run);
        std::ranges::stable_sort(runs, {}, [](const Run* run) { return run->high - run->low; });
        std::vector<std::map<int, int>> tracks; // the low end of each run, by its high end
        for (Run* run : runs) {
            const auto free = std::ranges::find_if(tracks, [run](const std::map<int, int>& track) {
                const auto next = track.lower_bound(run->low);
                return next == track.end() || next->second > run->high;
            });
            run->track = static_cast<int>(free - tracks.begin());
            (free == tracks.end() ? tracks.emplace_back() : *free).emplace(run->high, run->low);
        }
        width = kTrackPitch * static_cast<double>(tracks.size());
    }

    [[nodiscard]] double positionOf(int net) const {
        return start + direction * kTrackPitch * runs_.at(net).track;
    }

    double width = 0;
    double start = 0; ///< of the innermost track
    double direction = -1;

private:
    struct Run {
        int low = 0;
        int high = 0;
        int track = 0;
    };
    std::map<int, Run> runs_;
};

/// A column or a row: how far its nodes reach on either side of its axis.
struct Band {
    double before = 0;
    double after = 0;
    double axis = 0;
};

class Router {
public:
    Router(Sheet& sheet, const Flowchart& flow) : sheet_(sheet), flow_(flow) {
        for (const Node& node : sheet.nodes) {
            columns_.resize(std::max<std::size_t>(columns_.size(), node.column + 1));
            rows_.resize(std::max<std::size_t>(rows_.size(), node.row + 1));
            widen(columns_[node.column], -node.extent.left(), node.extent.right());
            widen(rows_[node.row], -node.extent.top(), node.extent.bottom());
        }
        lanes_.resize(2 * columns_.size());
        gaps_.resize(rows_.size() + 1);
    }

    void run(const std::vector<Wire>& wires) {
        for (const Wire& wire : wires)
            reserve(wire);
        spreadColumns();
        spreadRows();
        for (Node& node : sheet_.nodes) {
            node.centre = {columns_[node.column].axis, rows_[node.row].axis};
            node.extent.translate(node.centre);
        }
        std::map<int, std::vector<QPolygonF>> nets;
        for (const Wire& wire : wires) {
            const QPolygonF points = pointsOf(wire);
            sheet_.arrows.push_back({sheet_.nodes[wire.from].block, sheet_.nodes[wire.to].block, points,
                                     wire.dashed, wire.hasHead});
            nets[netOf(wire)].push_back(points);
            nets[-1 - static_cast<int>(wire.from)].push_back(points);
        }
        for (const auto& [net, lines] : nets)
            addJunctions(lines);
    }

private:
    static void widen(Band& band, double before, double after) {
        band.before = std::max(band.before, std::ceil(before));
        band.after = std::max(band.after, std::ceil(after));
    }

    static int netOf(const Wire& wire) { return 2 * static_cast<int>(wire.to) + (wire.dashed ? 1 : 0); }
    static int exitNetOf(const Wire& wire) { return -1 - static_cast<int>(wire.from); }

    [[nodiscard]] bool usesRightLane(const Wire& wire) const {
        return wire.side == Side::Below ? sheet_.nodes[wire.to].column > sheet_.nodes[wire.from].column
                                        : wire.side == Side::Right;
    }
    Channel& laneOf(const Wire& wire) {
        return lanes_[2 * sheet_.nodes[wire.from].column + (usesRightLane(wire) ? 1 : 0)];
    }

    // Along a lane, gap r is at 2r and row r at 2r + 1. Along a gap, column c is at 3c + 1, between its
    // lanes.
    void reserve(const Wire& wire) {
        const Node& from = sheet_.nodes[wire.from];
        const Node& to = sheet_.nodes[wire.to];
        const int axis = 3 * from.column + 1;
        if (wire.isDirect) {
            if (wire.side == Side::Below && to.column != from.column)
                gaps_[to.row].reserve(netOf(wire), axis, 3 * to.column + 1);
            return;
        }
        const int lane = axis + (usesRightLane(wire) ? 1 : -1);
        if (wire.side == Side::Below)
            gaps_[from.row + 1].reserve(exitNetOf(wire), axis, lane);
        laneOf(wire).reserve(netOf(wire), 2 * from.row + (wire.side == Side::Below ? 2 : 1), 2 * to.row);
        gaps_[to.row].reserve(netOf(wire), lane, 3 * to.column + 1);
    }

    void spreadColumns() {
        double x = kSheetMargin;
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            Channel& left = lanes_[2 * i];
            Channel& right = lanes_[2 * i + 1];
            left.assignTracks();
            right.assignTracks();
            left.start = x + left.width - kTrackPitch;
            columns_[i].axis = x + left.width + columns_[i].before;
            x = columns_[i].axis + columns_[i].after;
            right.start = x + kTrackPitch;
            right.direction = 1;
            x += right.width + kColumnSpacing;
        }
        sheet_.size.setWidth(x - kColumnSpacing + kSheetMargin);
    }

    void spreadRows() {
        double y = kSheetMargin;
        for (std::size_t i = 0; i < gaps_.size(); ++i) {
            Channel& gap = gaps_[i];
            gap.assignTracks();
            const bool isOuter = i == 0 || i == rows_.size();
            y += gap.width > 0 ? gap.width + kHeadRoom : isOuter ? 0 : kBareGap;
            gap.start = y - kHeadRoom;
            if (i < rows_.size()) {
                rows_[i].axis = y + rows_[i].before;
                y = rows_[i].axis + rows_[i].after;
            }
        }
        sheet_.size.setHeight(y + kSheetMargin);
    }

    QPolygonF pointsOf(const Wire& wire) {
        const Node& from = sheet_.nodes[wire.from];
        const Node& to = sheet_.nodes[wire.to];

        QPolygonF points;
        if (wire.side == Side::Below)
            points << from.centre + QPointF(0, from.symbol.bodyBox.bottom());
        else
            points << from.centre +
                          QPointF(wire.side == Side::Right ? from.symbol.rightPort : from.symbol.leftPort, 0);
        if (wire.isDirect && to.column == from.column)
            return points << to.centre + QPointF(0, to.symbol.bodyBox.top());
        if (wire.isDirect && wire.side != Side::Below) {
            if (to.row == from.row)
                return points << to.centre + QPointF(wire.side == Side::Right ? to.symbol.leftPort
                                                                              : to.symbol.rightPort,
                                                     0);
            return points << QPointF(to.centre.x(), from.centre.y())
                          << to.centre + QPointF(0, to.symbol.bodyBox.top());
        }
        if (!wire.isDirect) {
            if (wire.side == Side::Below)
                points << QPointF(from.centre.x(), gaps_[from.row + 1].positionOf(exitNetOf(wire)));
            points << QPointF(laneOf(wire).positionOf(netOf(wire)), points.last().y());
        }
        const double entryY = gaps_[to.row].positionOf(netOf(wire));
        points << QPointF(points.last().x(), entryY) << QPointF(to.centre.x(), entryY);
        // It joins the line that comes down to its target, or else turns down itself.
        if (to.block == 1 || !flow_[to.block - 2].goesOn) {
            const bool hasHeading = !flow_[to.block - 1].heading.isEmpty();
            points << QPointF(to.centre.x(),
                              hasHeading ? to.extent.top() : to.centre.y() + to.symbol.bodyBox.top());
        }
        return points;
    }

    /// A bend of one line that lies inside a stretch of another is a junction.
    void addJunctions(const std::vector<QPolygonF>& lines) {
        constexpr std::size_t kMostLines = 60;
        if (lines.size() < 2 || lines.size() > kMostLines)
            return;
        const auto passes = [](const QPolygonF& line, QPointF point) {
            for (qsizetype i = 1; i < line.size(); ++i) {
                const QPointF before = point - line[i - 1];
                const QPointF after = line[i] - point;
                if (before.x() * after.y() == before.y() * after.x() &&
                    QPointF::dotProduct(before, after) > 0)
                    return true;
            }
            return false;
        };
        for (const QPolygonF& line : lines)
            for (qsizetype i = 1; i + 1 < line.size(); ++i)
                if (std::ranges::any_of(lines,
                                        [&](const QPolygonF& other) { return passes(other, line[i]); }))
                    sheet_.junctions.push_back(line[i]);
    }

    Sheet& sheet_;
    const Flowchart& flow_;
    std::vector<Band> columns_;
    std::vector<Band> rows_;
    std::vector<Channel> lanes_;
    std::vector<Channel> gaps_;
};

} // namespace

void route(Sheet& sheet, const Flowchart& flow, const std::vector<Wire>& wires) {
    Router(sheet, flow).run(wires);
}

} // namespace gpss::ui
