#include "engine/runtime/state/transaction.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <new>
#include <type_traits>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace gpss::runtime {
namespace {

/// A run jumps about in the pool, so with small memory pages nearly every access would miss the processor's
/// cache of page addresses (the TLB). The hint covers whole pages, because the system cannot grow a mapping
/// in place once a hint has split it.
void askForLargePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t kWorthwhile = std::size_t{4} << 20U;
    if (bytes < kWorthwhile)
        return;
    const auto offset = std::bit_cast<std::uintptr_t>(start) % static_cast<std::size_t>(getpagesize());
    madvise(static_cast<char*>(start) - offset, bytes + offset, MADV_HUGEPAGE);
#endif
}

} // namespace

static_assert(std::is_trivially_copyable_v<Transaction> && sizeof(Transaction) == 96);

TransactionPool::TransactionPool() {
    reallocate(16);
    items_[0] = {};
}

TransactionPool::TransactionPool(const TransactionPool& other) {
    *this = other;
}

TransactionPool& TransactionPool::operator=(const TransactionPool& other) {
    if (this != &other) {
        reallocate(other.end_ + 2);
        std::copy_n(other.items_, other.end_, items_);
        end_ = other.end_;
        live_ = other.live_;
        firstFree_ = other.firstFree_;
    }
    return *this;
}

TransactionPool::~TransactionPool() {
    std::free(items_);
}

void TransactionPool::grow() {
    constexpr Index kLargestStep = 1U << 20U;
    reallocate(capacity_ + std::clamp<Index>(capacity_, 16, kLargestStep));
}

void TransactionPool::reallocate(Index capacity) {
    void* moved = std::realloc(static_cast<void*>(items_), capacity * sizeof(Transaction));
    if (moved == nullptr)
        throw std::bad_alloc();
    askForLargePages(moved, capacity * sizeof(Transaction));
    items_ = static_cast<Transaction*>(moved);
    capacity_ = capacity;
}

} // namespace gpss::runtime
