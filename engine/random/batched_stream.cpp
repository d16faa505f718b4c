#include "engine/random/batched_stream.h"

namespace gpss {

Stream BatchedStream::withoutBatch() const {
    if (nextLog_ == kBatch)
        return stream_;
    Stream stream = beforeBatch_;
    for (std::size_t used = 0; used < nextLog_; ++used)
        stream.positiveUniform();
    return stream;
}

double BatchedStream::logWithoutBatch() {
    if (logsInARow_ < 2 * kBatch) {
        ++logsInARow_;
        return std::log(stream_.positiveUniform());
    }
    beforeBatch_ = stream_;
    stream_.fillWithPositiveUniforms(logs_);
    for (double& value : logs_)
        value = std::log(value);
    nextLog_ = 1;
    return logs_.front();
}

} // namespace gpss
