#include "engine/language/budget.h"

#include "engine/language/cursor.h"
#include "engine/source/limits.h"

#include <algorithm>

namespace gpss {
namespace {

std::int64_t termsIn(const Expression& expression) {
    std::int64_t count = 1;
    for (const Expression& child : expression.children)
        count += termsIn(child);
    return count;
}

std::int64_t termsIn(const std::vector<PlusStatement>& body) {
    std::int64_t count = std::ssize(body);
    for (const PlusStatement& statement : body) {
        count += termsIn(statement.body);
        for (const Expression& expression : statement.expressions)
            count += termsIn(expression);
    }
    return count;
}

std::int64_t termsIn(const Statement& statement) {
    std::int64_t count = termsIn(statement.body);
    for (const Operand& operand : statement.operands)
        count += termsIn(operand.value);
    for (const FunctionPoint& point : statement.points)
        count += termsIn(point.y) + (point.computedX.isEmpty() ? 0 : termsIn(point.computedX));
    return count;
}

} // namespace

void Budget::checkLength(QStringView line, const Span& span) {
    if (line.size() > kMaxLineLength)
        throw GiveUp{span, say("line-limit", "this line has more than %1 characters, which is the limit\n"
                                             "Check that this file is a GPSS model.")
                               .arg(kMaxLineLength)};
}

void Budget::check(ParsedModel& model, const Span& here) {
    std::vector<Diagnostic>& diagnostics = model.diagnostics;
    const auto isSurplus = [this](const Diagnostic& diagnostic) {
        errors_ += diagnostic.severity == Severity::Error ? 1 : 0;
        return diagnostic.severity != Severity::Error && ++warnings_ > kMaxSyntaxErrors;
    };
    const auto uncounted = diagnostics.begin() + static_cast<std::ptrdiff_t>(countedDiagnostics_);
    diagnostics.erase(std::remove_if(uncounted, diagnostics.end(), isSurplus), diagnostics.end());
    countedDiagnostics_ = diagnostics.size();
    if (errors_ >= kMaxSyntaxErrors)
        throw GiveUp{here, say("error-limit", "there are %1 errors by this line, so the rest is not read\n"
                                              "Check that this file is a GPSS model.")
                               .arg(errors_)};

    if (std::ssize(model.statements) > kMaxStatements)
        throw GiveUp{here, tooManyStatements()};
    for (; countedStatements_ < model.statements.size(); ++countedStatements_)
        terms_ += termsIn(model.statements[countedStatements_]);
    if (terms_ > kMaxTerms)
        throw GiveUp{here, tooManyTerms()};
}

void Budget::allowNested(int outerDepth, const Span& span, qsizetype size) {
    if (outerDepth >= kMaxIncludeDepth)
        throw GiveUp{span,
                     say("include-limit", "INCLUDEs or macros stand more than %1 deep inside one another\n"
                                          "Check whether one of them includes itself.")
                         .arg(kMaxIncludeDepth)};
    constexpr qsizetype kCostOfAnEmptyText = 256;
    nestedSize_ += std::max(size, kCostOfAnEmptyText);
    if (nestedSize_ > kMaxFileBytes)
        throw GiveUp{
            span, say("include-limit", "INCLUDEs and macros add more than %1 MB of text, which is the limit")
                      .arg(kMaxFileBytes / 1024 / 1024)};
}

} // namespace gpss
