#include "engine/analysis/network_segments.h"

#include <algorithm>

namespace gpss {
namespace {

bool joinsRelatives(const Statement& block) {
    return block.verb == Verb::Assemble || block.verb == Verb::Gather || block.verb == Verb::Match;
}

bool keepsWaiting(const Ways& ways, int index) {
    return mayRefuse(ways.block(index)) || triesExits(ways.block(index)) ||
           ways.block(index).verb == Verb::Link;
}

bool beginsLine(const Ways& ways, int queue) {
    const auto departs = [&](int index) {
        return ways.block(index).verb == Verb::Depart && ways.mayBeSame(queue, index);
    };
    const auto takesTime = [&](int index) { return ways.takesTime(index); };
    const auto endsWait = [&](int index) { return departs(index) || takesTime(index); };
    const std::set<int> atOnce = ways.after(queue, endsWait);
    if (std::ranges::none_of(atOnce, takesTime))
        return std::ranges::any_of(atOnce,
                                   [&](int index) { return departs(index) || ways.isComputed(index); });
    // Some spend time before they depart, as those do who look again and again for a free server.
    return std::ranges::any_of(atOnce, [&](int index) {
        return keepsWaiting(ways, index) && std::ranges::any_of(ways.after(index, endsWait), departs);
    });
}

/// Whether everybody goes on into another line without waiting in this one.
bool surroundsLine(const Ways& ways, int queue, const std::set<int>& lines) {
    const std::set<int> reached = ways.after(queue, [&](int index) {
        return lines.contains(index) || ways.block(index).verb == Verb::Depart || ways.takesTime(index);
    });
    return std::ranges::any_of(reached, [&](int index) { return index != queue && lines.contains(index); }) &&
           std::ranges::none_of(reached, [&](int index) {
               return keepsWaiting(ways, index) || ways.takesTime(index) || ways.isComputed(index);
           });
}

bool makesUnavailable(const Statement& block) {
    return block.verb == Verb::Funavail || block.verb == Verb::Sunavail;
}

class SegmentReader {
public:
    SegmentReader(const ModelAnalysis& analysis, const Ways& ways, const std::set<int>& lines)
        : constants_(analysis.constants), ways_(ways), lines_(lines) {}

    std::vector<Segment> read() {
        for (int index = 0; index < ways_.size(); ++index) {
            if (ways_.block(index).verb != Verb::Generate)
                continue;
            Segment& segment = segments_.emplace_back(Segment{index, ways_.reachedFrom({index})});
            segment.failures = blocksOf(segment, makesUnavailable);
        }
        for (const Segment& segment : segments_) {
            for (const int taker : mayBeBreakdown(segment) ? std::vector<int>() : takersOf(segment)) {
                customersTakers_.insert(taker);
                if (ways_.block(segment.source).operand(3).isEmpty())
                    streamsTakers_.insert(taker);
            }
        }
        for (Segment& segment : segments_) {
            const std::vector<int> takers = takersOf(segment);
            // In a closed system, a lone transaction that waits its turn is just one more customer.
            const auto disturbs = [&](int taker) {
                const bool isForced = !segment.failures.empty() || ways_.block(taker).verb == Verb::Preempt;
                return isAmong(taker, isForced ? customersTakers_ : streamsTakers_);
            };
            const bool isBreakdown = mayBeBreakdown(segment) && std::ranges::all_of(takers, disturbs);
            if (isBreakdown && segment.failures.empty())
                segment.failures = takers;
            segment.isShown = !isBreakdown && (usesStation(segment) || isStreamOfCustomers(segment));
        }
        showSomething();
        return std::move(segments_);
    }

private:
    template <class Test>
    [[nodiscard]] std::vector<int> blocksOf(const Segment& segment, const Test& test) const {
        std::vector<int> found;
        std::ranges::copy_if(segment.blocks, std::back_inserter(found),
                             [&](int index) { return test(ways_.block(index)); });
        return found;
    }

    [[nodiscard]] bool has(const Segment& segment, Verb verb) const {
        return std::ranges::any_of(segment.blocks,
                                   [&](int index) { return ways_.block(index).verb == verb; });
    }

    [[nodiscard]] std::vector<int> takersOf(const Segment& segment) const {
        return blocksOf(segment, [](const Statement& block) { return block.info().flow == Flow::Takes; });
    }

    template <class Blocks>
    [[nodiscard]] bool isAmong(int taker, const Blocks& others) const {
        return std::ranges::any_of(others, [&](int other) {
            return ways_.block(other).kindOfOperand(0) == ways_.block(taker).kindOfOperand(0) &&
                   ways_.mayBeSame(taker, other);
        });
    }

    [[nodiscard]] bool isLone(const Segment& segment) const {
        return constants_.valueOf(ways_.block(segment.source).operand(3)) == 1.0 &&
               !has(segment, Verb::Split);
    }

    /// Whether the segment waits in lines, or goes where the text does not tell.
    [[nodiscard]] bool queuesUp(const Segment& segment) const {
        return std::ranges::any_of(segment.blocks, [this](int index) {
            return lines_.contains(index) || ways_.block(index).verb == Verb::Link || ways_.isComputed(index);
        });
    }

    [[nodiscard]] bool mayBeBreakdown(const Segment& segment) const {
        if (queuesUp(segment))
            return false;
        const std::vector<int> takers = takersOf(segment);
        if (!segment.failures.empty())
            return std::ranges::all_of(takers, [&](int taker) { return isAmong(taker, segment.failures); });
        // An endless stream that preempts may as well be one of urgent customers, so it stays in the picture.
        return isLone(segment) && !has(segment, Verb::Terminate) && !takers.empty() &&
               std::ranges::all_of(takers,
                                   [&](int taker) { return isAmong(taker, std::array{takers.front()}); });
    }

    [[nodiscard]] bool usesStation(const Segment& segment) const {
        return queuesUp(segment) || !takersOf(segment).empty() || !blocksOf(segment, joinsRelatives).empty();
    }

    /// A segment with no station is one of customers if they spend time, or come at random and take branches.
    [[nodiscard]] bool isStreamOfCustomers(const Segment& segment) const {
        if (isLone(segment) || has(segment, Verb::Logic) || has(segment, Verb::Unlink) ||
            has(segment, Verb::Favail) || has(segment, Verb::Savail) || has(segment, Verb::Displace))
            return false;
        const Statement& source = ways_.block(segment.source);
        const bool isRandom = !source.operand(1).isEmpty() ||
                              (!source.operand(0).isEmpty() && !constants_.valueOf(source.operand(0)));
        return std::ranges::any_of(segment.blocks, [&](int index) {
            const bool acts = ways_.from(index).size() > 1 || ways_.block(index).verb == Verb::Leave;
            return ways_.takesTime(index) || (isRandom && acts);
        });
    }

    /// A model with no queueing in it still gets a picture: that of its longest segment.
    void showSomething() {
        if (segments_.empty() || std::ranges::any_of(segments_, &Segment::isShown))
            return;
        std::ranges::max_element(segments_, {}, [](const Segment& each) {
            return each.blocks.size();
        })->isShown = true;
    }

    const Constants& constants_;
    const Ways& ways_;
    const std::set<int>& lines_;
    std::vector<Segment> segments_;
    std::set<int> customersTakers_;
    std::set<int> streamsTakers_; ///< those of them that an endless GENERATE leads to
};

} // namespace

std::set<int> waitingLinesOf(const Ways& ways) {
    std::set<int> candidates;
    for (int index = 0; index < ways.size(); ++index) {
        if (ways.block(index).verb == Verb::Queue && beginsLine(ways, index))
            candidates.insert(index);
    }
    std::set<int> lines = candidates;
    std::erase_if(lines, [&](int queue) { return surroundsLine(ways, queue, candidates); });
    return lines;
}

std::vector<Segment> segmentsOf(const ModelAnalysis& analysis, const Ways& ways, const std::set<int>& lines) {
    return SegmentReader(analysis, ways, lines).read();
}

} // namespace gpss
