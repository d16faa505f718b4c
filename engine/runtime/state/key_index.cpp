#include "engine/runtime/state/key_index.h"

#include <algorithm>
#include <span>

namespace gpss::runtime {
namespace {

constexpr std::ptrdiff_t kLongestRun = 48;

} // namespace

KeyIndex::Neighbours KeyIndex::insert(double key, Index id) {
    if (guides_.empty())
        guides_.push_back({key, takeRun()});
    // A binary search with no branch to mispredict. It ends at the last run if no key is greater.
    std::size_t at = firstGuide_;
    for (std::size_t count = guides_.size() - at; count > 1; count -= count / 2)
        at += count / 2 * static_cast<std::size_t>(guides_[at + count / 2 - 1].lastKey <= key);

    std::vector<Entry>& run = runs_[guides_[at].run];
    const auto place =
        run.begin() + std::ranges::count_if(run, [&](const Entry& each) { return each.key <= key; });
    Neighbours neighbours{0, place != run.end() ? place->id : 0};
    if (place != run.begin())
        neighbours.before = (place - 1)->id;
    else if (at != firstGuide_)
        neighbours.before = runs_[guides_[at - 1].run].back().id;
    run.insert(place, {key, id});
    guides_[at].lastKey = run.back().key;
    if (std::ssize(run) == kLongestRun)
        split(at);
    return neighbours;
}

void KeyIndex::erase(double key, Index id) {
    // Many members may share a key. UNLINK usually takes the first or the last, so those two are found
    // without a search.
    std::size_t at = firstGuide_;
    if (guides_.back().lastKey == key && runs_[guides_.back().run].back().id == id) {
        at = guides_.size() - 1;
    } else if (guides_[at].lastKey < key) {
        const auto live = std::span(guides_).subspan(at);
        at +=
            static_cast<std::size_t>(std::ranges::lower_bound(live, key, {}, &Guide::lastKey) - live.begin());
    }
    auto entry = std::ranges::find(runs_[guides_[at].run], id, &Entry::id);
    while (entry == runs_[guides_[at].run].end())
        entry = std::ranges::find(runs_[guides_[++at].run], id, &Entry::id);
    std::vector<Entry>& run = runs_[guides_[at].run];
    run.erase(entry);
    if (run.empty())
        dropGuide(at);
    else
        guides_[at].lastKey = run.back().key;
}

Index KeyIndex::takeRun() {
    const Index run = takeUnused(runs_, unusedRuns_);
    runs_[run].reserve(kLongestRun);
    return run;
}

void KeyIndex::split(std::size_t at) {
    const Index lower = takeRun();
    std::vector<Entry>& upper = runs_[guides_[at].run];
    runs_[lower].assign(upper.begin(), upper.begin() + kLongestRun / 2);
    upper.erase(upper.begin(), upper.begin() + kLongestRun / 2);
    guides_.insert(guides_.begin() + static_cast<std::ptrdiff_t>(at), {runs_[lower].back().key, lower});
}

void KeyIndex::dropGuide(std::size_t at) {
    unusedRuns_.push_back(guides_[at].run);
    if (at == firstGuide_)
        ++firstGuide_;
    else
        guides_.erase(guides_.begin() + static_cast<std::ptrdiff_t>(at));
    if (2 * firstGuide_ >= guides_.size()) {
        guides_.erase(guides_.begin(), guides_.begin() + static_cast<std::ptrdiff_t>(firstGuide_));
        firstGuide_ = 0;
    }
}

} // namespace gpss::runtime
