#include "ui/diagram/placement.h"

#include <QHash>

#include <algorithm>
#include <optional>

namespace gpss::ui {
namespace {

std::vector<Segment> segmentsInText(const Flowchart& flow, int mostRows) {
    std::vector<Segment> segments;
    for (int first = 1, last = 1; last <= std::ssize(flow); ++last) {
        if (flow[last - 1].goesOn)
            continue;
        // A long run is cut into equal pieces, so that no block is left alone.
        const int size = last - first + 1;
        const int pieces = (size - 1) / mostRows + 1;
        for (int piece = 0; piece < pieces; ++piece)
            segments.push_back({first + piece * size / pieces, first + (piece + 1) * size / pieces - 1});
        first = last + 1;
    }
    return segments;
}

class Grid {
public:
    Grid(const Flowchart& flow, int mostRows) : flow_(flow), mostRows_(mostRows) {}

    void add(const Segment& segment) {
        std::optional<GridCell> place = belowCaller(segment);
        if (!place)
            place = segment.fillsRoom ? anyRoom(segment) : besideCaller(segment);
        if (place->column == std::ssize(columns_))
            columns_.emplace_back();
        TakenRows& taken = columns_[place->column];
        const std::pair rows(place->row, place->row + segment.size());
        taken.insert(std::ranges::upper_bound(taken, rows), rows);
        for (int number = segment.first; number <= segment.last; ++number) {
            places.push_back({number, place->column, place->row + number - segment.first});
            for (const Branch& branch : flow_[number - 1].branches)
                if (!callers_.contains(branch.target))
                    callers_.insert(branch.target, places.back());
        }
    }

    std::vector<GridCell> places;

private:
    /// From the first row of each pair up to, not including, the second.
    using TakenRows = std::vector<std::pair<int, int>>;

    /// The first row from `row` on where the segment fits with an empty row above and below it.
    [[nodiscard]] std::optional<int> roomIn(int column, int row, const Segment& segment) const {
        for (const auto& [begin, end] : columns_[column])
            if (row <= end && row + segment.size() >= begin)
                row = end + 1;
        return row + segment.size() <= mostRows_ ? std::optional(row) : std::nullopt;
    }

    [[nodiscard]] GridCell newColumn(int row) const { return {0, static_cast<int>(columns_.size()), row}; }

    /// A TRANSFER that ends its column is followed by the segment that it leads to.
    [[nodiscard]] std::optional<GridCell> belowCaller(const Segment& segment) const {
        if (!callers_.contains(segment.first) || flow_[segment.first - 1].verb == Verb::Generate)
            return std::nullopt;
        const GridCell caller = callers_.value(segment.first);
        const FlowBlock& block = flow_[caller.block - 1];
        const bool endsColumn = columns_[caller.column].back().second == caller.row + 1;
        if (block.verb != Verb::Transfer || block.goesOn || !endsColumn ||
            caller.row + segment.size() >= mostRows_)
            return std::nullopt;
        return GridCell{0, caller.column, caller.row + 1};
    }

    [[nodiscard]] GridCell besideCaller(const Segment& segment) const {
        int entry = segment.first;
        while (entry <= segment.last && !callers_.contains(entry))
            ++entry;
        if (entry > segment.last || flow_[segment.first - 1].verb == Verb::Generate)
            return newColumn(0);
        const GridCell caller = callers_.value(entry);
        const int row = std::clamp(caller.row + 1 - (entry - segment.first), 0, mostRows_ - segment.size());
        for (int column = caller.column + 1; column < std::ssize(columns_); ++column)
            if (const auto room = roomIn(column, row, segment); room && *room <= row + 2)
                return {0, column, *room};
        return newColumn(row);
    }

    [[nodiscard]] GridCell anyRoom(const Segment& segment) const {
        GridCell highest = newColumn(mostRows_);
        for (int column = 0; column < std::ssize(columns_); ++column)
            if (const auto room = roomIn(column, 0, segment); room && *room < highest.row)
                highest = {0, column, *room};
        return highest.row == mostRows_ ? newColumn(0) : highest;
    }

    const Flowchart& flow_;
    int mostRows_;
    std::vector<TakenRows> columns_;
    QHash<int, GridCell> callers_; ///< by the block that they branch to
};

} // namespace

std::vector<Segment> segmentsOf(const Flowchart& flow, int mostRows) {
    const std::vector<Segment> inText = segmentsInText(flow, mostRows);
    std::vector<std::size_t> segmentOf(flow.size() + 1);
    for (std::size_t i = 0; i < inText.size(); ++i)
        std::fill_n(segmentOf.begin() + inText[i].first, inText[i].size(), i);

    // Of each segment, those that it leads to. The last is taken first: the lowest branch then has the
    // nearest column, and no arrows cross. On a page, the side branches go before the way onwards.
    std::vector<std::vector<std::size_t>> successors(inText.size());
    std::vector<bool> isReached(inText.size());
    for (const FlowBlock& block : flow) {
        const std::size_t here = segmentOf[block.number];
        const auto add = [&](std::size_t next, bool isOnwards) {
            if (next == here || flow[inText[next].first - 1].verb == Verb::Generate)
                return;
            auto& list = successors[here];
            list.insert(isOnwards && mostRows != kUnlimitedRows ? list.begin() : list.end(), next);
            isReached[next] = true;
        };
        for (auto branch = block.branches.rbegin(); branch != block.branches.rend(); ++branch)
            if (branch->target != 0)
                add(segmentOf[branch->target], !block.goesOn && block.branches.size() == 1);
        if (block.goesOn)
            add(segmentOf[block.number + 1], true);
    }

    std::vector<Segment> ordered;
    std::vector<bool> seen(inText.size());
    for (const bool reached : {false, true}) {
        for (std::size_t root = 0; root < inText.size(); ++root) {
            std::vector<std::size_t> pending(isReached[root] == reached ? 1 : 0, root);
            while (!pending.empty()) {
                const std::size_t index = pending.back();
                pending.pop_back();
                if (seen[index])
                    continue;
                seen[index] = true;
                ordered.push_back(inText[index]);
                pending.insert(pending.end(), successors[index].begin(), successors[index].end());
            }
        }
    }
    return ordered;
}

std::vector<GridCell> placeSegments(const Flowchart& flow, std::span<const Segment> segments, int mostRows) {
    Grid grid(flow, mostRows);
    for (const Segment& segment : segments)
        grid.add(segment);
    return std::move(grid.places);
}

} // namespace gpss::ui
