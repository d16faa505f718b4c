#include "engine/runtime/state/chain.h"

#include <functional>

namespace gpss::runtime {

DelayChain::File& DelayChain::fileFor(std::int32_t priority, std::int64_t demand) {
    const auto peers = std::ranges::equal_range(files_, priority, std::greater{}, &File::priority);
    if (const auto found = std::ranges::find(peers, demand, &File::demand); found != peers.end())
        return *found;

    constexpr std::size_t kFilesKeptEmpty = 16;
    if (files_.size() >= kFilesKeptEmpty)
        std::erase_if(files_, [](const File& file) { return file.members.isEmpty(); });
    mayWantNothing_ |= demand == 0;
    const bool isUsual = files_.size() < kFilesKeptEmpty &&
                         std::ranges::all_of(files_, [&](const File& file) { return file.demand == demand; });
    usualFiles_ = isUsual ? static_cast<std::uint16_t>(files_.size() + 1) : 0;
    const auto place = std::ranges::lower_bound(files_, priority, std::greater{}, &File::priority);
    return *files_.insert(place, {priority, demand, {}});
}

DelayChain::File* DelayChain::firstFitting(const TransactionPool& pool, std::int64_t supply) {
    File* best = nullptr;
    for (File& file : files_) {
        if (best != nullptr && file.priority != best->priority)
            break;
        if (!file.members.isEmpty() && file.demand <= supply &&
            (best == nullptr || pool[file.members.first].sequence < pool[best->members.first].sequence))
            best = &file;
    }
    if (best == nullptr)
        return &*std::ranges::find_if(files_, [](const File& file) { return !file.members.isEmpty(); });
    // With several files, the members of one lie far apart in the pool.
    prefetch(pool[pool[pool[best->members.first].next].next]);
    return best;
}

void DelayChain::remove(TransactionPool& pool, Index id) {
    for (File& each : files_) {
        if (each.lastIneligible == id)
            each.lastIneligible = pool[id].previous;
    }
    // ALTER may have changed the transaction's priority, so the priority does not tell its file. A first or
    // last member is found by looking at the ends of each file. Any other member is unlinked through its
    // neighbours alone, so any file will do.
    const auto file = std::ranges::find_if(
        files_, [&](const File& each) { return each.members.first == id || each.members.last == id; });
    (file != files_.end() ? *file : files_.front()).members.remove(pool, id);
    --size_;
}

std::vector<Index> DelayChain::list(const TransactionPool& pool, std::size_t limit) const {
    std::vector<Index> all;
    for (const Waiter& waiter : waiters(pool, limit))
        all.push_back(waiter.transaction);
    return all;
}

std::vector<DelayChain::Waiter> DelayChain::waiters(const TransactionPool& pool, std::size_t limit) const {
    const auto cameLater = [&](const Waiter& left, const Waiter& right) {
        return pool[left.transaction].sequence > pool[right.transaction].sequence;
    };
    std::vector<Waiter> all;
    // The files of one priority are each in order of arrival, so they are merged by their heads.
    std::vector<Waiter> heads;
    for (auto file = files_.begin(); file != files_.end() && all.size() < limit;) {
        for (const std::int32_t priority = file->priority; file != files_.end() && file->priority == priority;
             ++file) {
            if (!file->members.isEmpty())
                heads.push_back({file->members.first, file->demand});
        }
        std::ranges::make_heap(heads, cameLater);
        while (!heads.empty() && all.size() < limit) {
            std::ranges::pop_heap(heads, cameLater);
            all.push_back(heads.back());
            heads.back().transaction = pool[heads.back().transaction].next;
            if (heads.back().transaction == 0)
                heads.pop_back();
            else
                std::ranges::push_heap(heads, cameLater);
        }
    }
    return all;
}

} // namespace gpss::runtime
