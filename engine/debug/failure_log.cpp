#include "engine/debug/failure_log.h"

#include "engine/runtime/host.h"

namespace gpss {

const FailureLog::Failure* FailureLog::find(const std::string& name, std::uint64_t effect) const {
    if (changes_.empty())
        return nullptr;
    const auto later = changes_.upper_bound({name, effect});
    if (later == changes_.begin())
        return nullptr;
    const auto& [key, failure] = *std::prev(later);
    return key.first == name && failure ? &*failure : nullptr;
}

void FailureLog::note(const std::string& name, std::uint64_t effect, std::optional<Failure> failure) {
    const Failure* last = find(name, effect);
    const bool isSame = last != nullptr && failure
                            ? std::string_view(last->message.text) == failure->message.text &&
                                  last->message.arguments == failure->message.arguments
                            : last == nullptr && !failure;
    if (!isSame)
        changes_[{name, effect}] = std::move(failure);
}

std::optional<Message> FailureLog::problemOf(const std::string& name, std::uint64_t effect) const {
    const Failure* failure = find(name, effect);
    if (failure == nullptr)
        return std::nullopt;
    if (failure->isFault)
        throw Fault{failure->message};
    return failure->message;
}

void FailureLog::forgetFrom(std::uint64_t effect) {
    std::erase_if(changes_, [effect](const auto& change) { return change.first.second >= effect; });
}

std::size_t FailureLog::bytes() const {
    constexpr std::size_t kChangeBytes = 640;
    return changes_.size() * kChangeBytes;
}

} // namespace gpss
