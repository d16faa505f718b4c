#pragma once

#include "engine/model/value.h"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>
#include <utility>

namespace gpss::runtime {

/// An array of values that grows by realloc, as TransactionPool does. A vector of sixty million parameters
/// would need up to three times their memory while it grows.
class ValuePool {
public:
    explicit ValuePool(std::size_t size) { growTo(size); }
    ValuePool(const ValuePool& other) : ValuePool(other.size_) { std::ranges::copy(other, values_); }
    ValuePool& operator=(ValuePool other) noexcept {
        std::swap(values_, other.values_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
        return *this;
    }
    ~ValuePool() { std::free(values_); }

    Value& operator[](std::size_t index) { return values_[index]; }
    const Value& operator[](std::size_t index) const { return values_[index]; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const Value* begin() const { return values_; }
    [[nodiscard]] const Value* end() const { return values_ + size_; }

    /// The new values are unspecified.
    void growTo(std::size_t size) {
        if (size > capacity_) {
            constexpr std::size_t kLargestStep = 1U << 21U;
            const std::size_t capacity = size + std::min(size_, kLargestStep);
            void* moved = std::realloc(static_cast<void*>(values_), capacity * sizeof(Value));
            if (moved == nullptr)
                throw std::bad_alloc();
            values_ = static_cast<Value*>(moved);
            capacity_ = capacity;
        }
        std::uninitialized_fill(values_ + size_, values_ + size, Value{});
        size_ = size;
    }

private:
    Value* values_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

} // namespace gpss::runtime
