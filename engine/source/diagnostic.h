#pragma once

#include "engine/source/message.h"
#include "engine/source/position.h"

#include <cstdint>
#include <optional>
#include <string>

namespace gpss {

enum class Severity : std::uint8_t { Error, Warning, Note };

/// An edit that certainly corrects the fault: the text at `span` is to be replaced by `replacement`.
struct Fix {
    Span span;
    std::string replacement;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    Span span;
    Message message;
    std::optional<Fix> fix = std::nullopt;
};

} // namespace gpss
