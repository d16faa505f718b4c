#pragma once

#include "engine/runtime/state/transaction.h"

#include <array>
#include <bit>

namespace gpss::runtime {

struct FutureEntry {
    double time;
    Index transaction;
    /// The low 32 bits of the transaction's sequence. A cancelled entry may stay in the chain for a while,
    /// and is recognised because its stamp no longer matches.
    std::uint32_t stamp;

    [[nodiscard]] bool isCancelled(const TransactionPool& pool) const {
        const Transaction& x = pool[transaction];
        return x.place != Place::Future || static_cast<std::uint32_t>(x.sequence) != stamp;
    }
};

/// The far end of a long FEC. A radix heap is a priority queue that relies on one fact: the clock never goes
/// back, so no new entry is earlier than the last one taken.
///
/// The bits of a time that is not negative sort as the time does, so a time can be read as a number of eleven
/// six-bit digits. `base_` is a time that no entry precedes. An entry goes into the bucket for the highest
/// digit in which it differs from `base_`, and for its own value of that digit. So near events fall into
/// narrow buckets, far events fall into wide ones, and no bucket is sorted inside. When the earliest bucket
/// is too large to hand out, `base_` moves up to its start, and its entries are dealt into narrower buckets.
///
/// An entry is thus copied two or three times in its life, always in sequential passes. A binary heap of the
/// same size would miss the cache on each of its levels, for every event.
class RadixHeap {
public:
    [[nodiscard]] std::size_t size() const { return size_; }

    /// Empties the heap. No entry that is added afterwards may be earlier than `earliest`.
    void restart(double earliest);

    GPSS_HOT void add(FutureEntry entry) {
        file(entry);
        ++size_;
    }

    /// Moves a few of the earliest entries, or one whole time tie, to `batch`. The heap must not be empty.
    /// Returns a horizon: the heap holds no entry up to that time, and must not be given one.
    double takeBatch(std::vector<FutureEntry>& batch);

    /// Calls `visit` with each bucket, earlier buckets first, as long as it returns true.
    template <class Visitor>
    void forEachBucket(const Visitor& visit) const {
        for (const std::vector<FutureEntry>& bucket : buckets_) {
            if (!bucket.empty() && !visit(bucket))
                return;
        }
    }

private:
    static constexpr unsigned kDigitBits = 6;
    static constexpr unsigned kDigits = 1U << kDigitBits;
    static constexpr unsigned kLevels = 11;

    GPSS_HOT void file(FutureEntry entry) {
        const auto key = std::bit_cast<std::uint64_t>(entry.time);
        const auto level = static_cast<unsigned>(std::bit_width((key ^ base_) | 1U) - 1) / kDigitBits;
        const auto digit = static_cast<unsigned>(key >> (level * kDigitBits)) % kDigits;
        buckets_[level * kDigits + digit].push_back(entry);
        occupied_[level] |= std::uint64_t{1} << digit;
    }

    std::vector<std::vector<FutureEntry>> buckets_;
    std::array<std::uint64_t, kLevels> occupied_{};
    std::uint64_t base_ = 0;
    std::size_t size_ = 0;
};

} // namespace gpss::runtime
