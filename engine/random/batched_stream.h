#pragma once

#include "engine/random/stream.h"

namespace gpss {

/// A stream that is quick at the exponential distribution.
///
/// That distribution needs a logarithm, which is a long chain of steps, each waiting for the one before. But
/// a processor can work on several logarithms at once. So a stream that has lately given nothing else
/// computes a batch of them ahead. Any other use takes back the unused ones, so the numbers are the same
/// either way.
class BatchedStream {
public:
    BatchedStream() = default;
    explicit BatchedStream(const Stream& stream) : stream_(stream) {}

    /// What the table's EXPONENTIAL draws, for a caller that knows the scale to be positive.
    double exponential(double locate, double scale) {
        if (nextLog_ == kBatch) [[unlikely]]
            return locate - scale * logWithoutBatch();
        return locate - scale * logs_[nextLog_++];
    }

    /// The stream for any other use.
    Stream& plain() {
        if (nextLog_ != kBatch) [[unlikely]] {
            stream_ = withoutBatch();
            nextLog_ = kBatch;
        }
        logsInARow_ = 0;
        return stream_;
    }

    /// A copy of the stream as it would be if nothing had been computed ahead.
    [[nodiscard]] Stream withoutBatch() const;

private:
    static constexpr std::size_t kBatch = 32;

    double logWithoutBatch();

    std::size_t nextLog_ = kBatch;
    std::size_t logsInARow_ = 0; ///< It counts up to the point at which batches begin.
    Stream stream_;
    Stream beforeBatch_;
    std::array<double, kBatch> logs_{};
};

} // namespace gpss
