#pragma once

#include "engine/language/syntax.h"

namespace gpss {

/// Thrown when a model passes a size limit. The rest of the text is not read.
struct GiveUp {
    Span span;
    Message message;
};

/// Keeps the reading of any text within bounds of time and memory.
class Budget {
public:
    static void checkLength(QStringView line, const Span& span);

    /// Counts what has been added to `model` since the last call. Drops warnings past the limit.
    void check(ParsedModel& model, const Span& here);

    /// Counts an included file or an expanded macro.
    void allowNested(int outerDepth, const Span& span, qsizetype size);

private:
    std::size_t countedDiagnostics_ = 0;
    std::size_t countedStatements_ = 0;
    int errors_ = 0;
    int warnings_ = 0;
    std::int64_t terms_ = 0;
    qsizetype nestedSize_ = 0;
};

} // namespace gpss
