#include "ui/diagram/placement.h"

#include <QHash>

#include <algorithm>
#include <optional>

namespace gpss::ui {
namespace {

std::vector<Sequence> sequencesInText(const Flowchart& flow, int mostRows) {
    std::vector<Sequence> sequences;
    for (int first = 1, last = 1; last <= std::ssize(flow); ++last) {
        if (flow[last - 1].goesOn)
            continue;
        // A long run is cut into equal pieces, so that no block is left alone.
        const int size = last - first + 1;
        const int pieces = (size - 1) / mostRows + 1;
        for (int piece = 0; piece < pieces; ++piece)
            sequences.push_back({first + piece * size / pieces, first + (piece + 1) * size / pieces - 1});
        first = last + 1;
    }
    return sequences;
}

class Grid {
public:
    Grid(const Flowchart& flow, int mostRows) : flow_(flow), mostRows_(mostRows) {}

    void add(const Sequence& sequence) {
        std::optional<GridCell> place = belowCaller(sequence);
        if (!place)
            place = sequence.fillsRoom ? anyRoom(sequence) : besideCaller(sequence);
        if (place->column == std::ssize(columns_))
            columns_.emplace_back();
        TakenRows& taken = columns_[place->column];
        const std::pair rows(place->row, place->row + sequence.size());
        taken.insert(std::ranges::upper_bound(taken, rows), rows);
        for (int number = sequence.first; number <= sequence.last; ++number) {
            places.push_back({number, place->column, place->row + number - sequence.first});
            for (const Branch& branch : flow_[number - 1].branches)
                if (!callers_.contains(branch.target))
                    callers_.insert(branch.target, places.back());
        }
    }

    std::vector<GridCell> places;

private:
    /// From the first row of each pair up to, not including, the second.
    using TakenRows = std::vector<std::pair<int, int>>;

    /// The first row from `row` on where the sequence fits with an empty row above and below it.
    [[nodiscard]] std::optional<int> roomIn(int column, int row, const Sequence& sequence) const {
        for (const auto& [begin, end] : columns_[column])
            if (row <= end && row + sequence.size() >= begin)
                row = end + 1;
        return row + sequence.size() <= mostRows_ ? std::optional(row) : std::nullopt;
    }

    [[nodiscard]] GridCell newColumn(int row) const { return {0, static_cast<int>(columns_.size()), row}; }

    /// A TRANSFER that ends its column is followed by the sequence that it leads to.
    [[nodiscard]] std::optional<GridCell> belowCaller(const Sequence& sequence) const {
        if (!callers_.contains(sequence.first) || flow_[sequence.first - 1].verb == Verb::Generate)
            return std::nullopt;
        const GridCell caller = callers_.value(sequence.first);
        const FlowBlock& block = flow_[caller.block - 1];
        const bool endsColumn = columns_[caller.column].back().second == caller.row + 1;
        if (block.verb != Verb::Transfer || block.goesOn || !endsColumn ||
            caller.row + sequence.size() >= mostRows_)
            return std::nullopt;
        return GridCell{0, caller.column, caller.row + 1};
    }

    [[nodiscard]] GridCell besideCaller(const Sequence& sequence) const {
        int entry = sequence.first;
        while (entry <= sequence.last && !callers_.contains(entry))
            ++entry;
        if (entry > sequence.last || flow_[sequence.first - 1].verb == Verb::Generate)
            return newColumn(0);
        const GridCell caller = callers_.value(entry);
        const int row = std::clamp(caller.row + 1 - (entry - sequence.first), 0, mostRows_ - sequence.size());
        for (int column = caller.column + 1; column < std::ssize(columns_); ++column)
            if (const auto room = roomIn(column, row, sequence); room && *room <= row + 2)
                return {0, column, *room};
        return newColumn(row);
    }

    [[nodiscard]] GridCell anyRoom(const Sequence& sequence) const {
        GridCell highest = newColumn(mostRows_);
        for (int column = 0; column < std::ssize(columns_); ++column)
            if (const auto room = roomIn(column, 0, sequence); room && *room < highest.row)
                highest = {0, column, *room};
        return highest.row == mostRows_ ? newColumn(0) : highest;
    }

    const Flowchart& flow_;
    int mostRows_;
    std::vector<TakenRows> columns_;
    QHash<int, GridCell> callers_; ///< by the block that they branch to
};

} // namespace

std::vector<Sequence> sequencesOf(const Flowchart& flow, int mostRows) {
    const std::vector<Sequence> inText = sequencesInText(flow, mostRows);
    std::vector<std::size_t> sequenceOf(flow.size() + 1);
    for (std::size_t i = 0; i < inText.size(); ++i)
        std::fill_n(sequenceOf.begin() + inText[i].first, inText[i].size(), i);

    // This lists the sequences that each one leads to. The last is placed first, so the lowest branch has the
    // nearest column, and no arrows cross. On a page, the side branches go before the way onwards.
    std::vector<std::vector<std::size_t>> successors(inText.size());
    std::vector<bool> isReached(inText.size());
    for (const FlowBlock& block : flow) {
        const std::size_t here = sequenceOf[block.number];
        const auto add = [&](std::size_t next, bool isOnwards) {
            if (next == here || flow[inText[next].first - 1].verb == Verb::Generate)
                return;
            auto& list = successors[here];
            list.insert(isOnwards && mostRows != kUnlimitedRows ? list.begin() : list.end(), next);
            isReached[next] = true;
        };
        for (auto branch = block.branches.rbegin(); branch != block.branches.rend(); ++branch)
            if (branch->target != 0)
                add(sequenceOf[branch->target], !block.goesOn && block.branches.size() == 1);
        if (block.goesOn)
            add(sequenceOf[block.number + 1], true);
    }

    std::vector<Sequence> ordered;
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

std::vector<GridCell> placeSequences(const Flowchart& flow, std::span<const Sequence> sequences,
                                     int mostRows) {
    Grid grid(flow, mostRows);
    for (const Sequence& sequence : sequences)
        grid.add(sequence);
    return std::move(grid.places);
}

} // namespace gpss::ui
