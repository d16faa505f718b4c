#include "engine/runtime/state/radix_heap.h"

#include <algorithm>
#include <limits>

namespace gpss::runtime {

void RadixHeap::restart(double earliest) {
    buckets_.clear();
    buckets_.resize(std::size_t{kLevels} * kDigits);
    occupied_ = {};
    base_ = std::bit_cast<std::uint64_t>(earliest);
    size_ = 0;
}

double RadixHeap::takeBatch(std::vector<FutureEntry>& batch) {
    constexpr std::size_t kEnough = 12;
    constexpr std::size_t kLargestTaken = 16;
    constexpr std::size_t kLargestKept = 4096;
    constexpr double kInfinity = std::numeric_limits<double>::infinity();
    std::uint64_t last = 0;
    for (std::size_t taken = 0; taken < kEnough && size_ != 0;) {
        unsigned level = 0;
        while (occupied_[level] == 0)
            ++level;
        const auto digit = static_cast<unsigned>(std::countr_zero(occupied_[level]));
        std::vector<FutureEntry>& bucket = buckets_[level * kDigits + digit];
        const bool isFine = level == 0 || bucket.size() <= kLargestTaken;
        if (bucket.size() > kLargestTaken && taken != 0)
            break;

        const unsigned shift = level * kDigitBits;
        occupied_[level] &= occupied_[level] - 1;
        base_ = ((base_ >> shift) / kDigits * kDigits + digit) << shift;
        for (const FutureEntry& entry : bucket) {
            if (isFine)
                batch.push_back(entry);
            else
                file(entry);
        }
        if (isFine) {
            taken += bucket.size();
            size_ -= bucket.size();
            last = base_ + ((std::uint64_t{1} << shift) - 1);
        }
        bucket.clear();
        if (bucket.capacity() > kLargestKept)
            bucket.shrink_to_fit();
    }
    return size_ == 0 ? kInfinity : std::bit_cast<double>(last);
}

} // namespace gpss::runtime
