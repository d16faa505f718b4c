#include "engine/runtime/state/key_index.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gpss::runtime {
namespace {

/// A binary search with no branch to mispredict. The last of the `count` keys must be greater than `key`.
template <class KeyAt>
std::size_t countUpTo(double key, std::size_t count, const KeyAt& keyAt) {
    std::size_t at = 0;
    for (; count > 1; count -= count / 2)
        at += count / 2 * static_cast<std::size_t>(keyAt(at + count / 2 - 1) <= key);
    return at;
}

} // namespace

KeyIndex::Position KeyIndex::firstAbove(double key) const {
    if (guides_.empty() || guides_.back().lastKey <= key)
        return end();
    const std::size_t guide = firstGuide_ + countUpTo(key, guides_.size() - firstGuide_, [&](std::size_t at) {
                                  return guides_[firstGuide_ + at].lastKey;
                              });
    // The run is seldom in the cache. Asking for all of it at once takes about as long as one miss.
    const Run& run = runs_[guides_[guide].run];
    constexpr std::size_t kKeysInLine = 8;
    for (std::size_t at = 0; at < kLongestRun; at += 2 * kKeysInLine) {
        prefetchLine(&run.keys[at]);
        prefetchLine(&run.keys[at + kKeysInLine]);
        prefetchLine(&run.members[at]);
    }
    return {guide, countUpTo(key, guides_[guide].size, [&](std::size_t at) { return run.keys[at]; })};
}

KeyIndex::Position KeyIndex::find(double key, Index id) const {
    // Many members may share the key, so they are searched from both ends.
    Position front = firstAbove(std::nextafter(key, std::numeric_limits<double>::lowest()));
    for (Position back = previous(firstAbove(key)); memberAt(front) != id; back = previous(back)) {
        if (memberAt(back) == id)
            return back;
        front = next(front);
    }
    return front;
}

void KeyIndex::insert(Position at, double key, Index id) {
    if (guides_.empty())
        guides_.push_back({key, takeUnused(runs_, unusedRuns_), 0});
    if (at.guide == guides_.size())
        at = {at.guide - 1, guides_.back().size};
    Guide& guide = guides_[at.guide];
    Run& run = runs_[guide.run];
    const auto put = [&](auto* items, auto item) {
        std::copy_backward(items + at.offset, items + guide.size, items + guide.size + 1);
        items[at.offset] = item;
    };
    put(run.keys.data(), key);
    put(run.members.data(), id);
    guide.lastKey = run.keys[guide.size++];
    if (guide.size == kLongestRun)
        split(at.guide);
}

KeyIndex::Position KeyIndex::erase(Position at) {
    Guide& guide = guides_[at.guide];
    if (guide.size == 1)
        return {dropGuide(at.guide), 0};
    Run& run = runs_[guide.run];
    const auto close = [&](auto* items) {
        std::copy(items + at.offset + 1, items + guide.size, items + at.offset);
    };
    close(run.keys.data());
    close(run.members.data());
    guide.lastKey = run.keys[--guide.size - 1];
    return at.offset < guide.size ? at : Position{at.guide + 1, 0};
}

void KeyIndex::split(std::size_t at) {
    constexpr Index kHalf = kLongestRun / 2;
    const Index added = takeUnused(runs_, unusedRuns_);
    const Run& lower = runs_[guides_[at].run];
    std::copy_n(&lower.keys[kHalf], kHalf, runs_[added].keys.data());
    std::copy_n(&lower.members[kHalf], kHalf, runs_[added].members.data());
    guides_[at].lastKey = lower.keys[kHalf - 1];
    guides_[at].size = kHalf;
    guides_.insert(guides_.begin() + static_cast<std::ptrdiff_t>(at) + 1, {lower.keys.back(), added, kHalf});
}

/// Returns the new place of the guide that followed.
std::size_t KeyIndex::dropGuide(std::size_t at) {
    unusedRuns_.push_back(guides_[at].run);
    const std::size_t guidesAhead = at - firstGuide_;
    if (guidesAhead == 0)
        ++firstGuide_;
    else
        guides_.erase(guides_.begin() + static_cast<std::ptrdiff_t>(at));
    if (2 * firstGuide_ >= guides_.size()) {
        guides_.erase(guides_.begin(), guides_.begin() + static_cast<std::ptrdiff_t>(firstGuide_));
        firstGuide_ = 0;
    }
    return firstGuide_ + guidesAhead;
}

} // namespace gpss::runtime
