#pragma once

#include "engine/source/message.h"

#include <cstdint>
#include <map>
#include <optional>

namespace gpss {

/// Which of a run's readings, or which of its writings, went wrong, so that a replay meets the same failures.
/// A file that fails once usually fails every time, so the log notes only where its outcome changes.
class FailureLog {
public:
    struct Failure {
        Message message;
        bool isFault = false; ///< it stops the run
    };

    /// Notes the outcome of an effect, which must come after all that have been noted.
    void note(const std::string& name, std::uint64_t effect, std::optional<Failure> failure);
    /// Throws the effect's Fault, if it had one.
    [[nodiscard]] std::optional<Message> problemOf(const std::string& name, std::uint64_t effect) const;
    void forgetFrom(std::uint64_t effect);
    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] const Failure* find(const std::string& name, std::uint64_t effect) const;

    /// By the file's name, and by the first effect that had the outcome.
    std::map<std::pair<std::string, std::uint64_t>, std::optional<Failure>> changes_;
};

} // namespace gpss
