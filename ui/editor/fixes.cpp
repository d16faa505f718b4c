#include "ui/editor/fixes.h"

#include <algorithm>
#include <string_view>

namespace gpss::ui {

std::vector<Fix> fixesLike(const Diagnostic& example, const std::vector<Diagnostic>& diagnostics) {
    std::vector<Fix> all;
    for (const Diagnostic& each : diagnostics) {
        if (each.fix && each.fix->span.file == 0 &&
            std::string_view(each.message.text) == example.message.text)
            all.push_back(*each.fix);
    }
    std::ranges::stable_sort(all, {},
                             [](const Fix& fix) { return std::pair(fix.span.line, fix.span.column); });
    std::vector<Fix> separate;
    for (const Fix& fix : all) {
        const Span* before = separate.empty() ? nullptr : &separate.back().span;
        if (before == nullptr || before->line < fix.span.line ||
            before->column + std::max(1, before->length) <= fix.span.column)
            separate.push_back(fix);
    }
    return separate;
}

} // namespace gpss::ui
