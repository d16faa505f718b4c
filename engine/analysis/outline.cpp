#include "engine/analysis/outline.h"

#include "engine/analysis/references.h"
#include "engine/language/fields.h"
#include "engine/language/statement_text.h"

#include <algorithm>

namespace gpss {
namespace {

QString headingAbove(const Span& span, const ParsedModel& model, const TypedText& text) {
    if (span.file != 0 || span.line > std::ssize(model.lineKinds))
        return {};
    QString heading;
    for (int line = span.line - 1; line >= 1 && model.lineKinds[line - 1] == LineKind::Comment; --line) {
        const QString comment = withoutDecoration(text.line(line));
        if (comment.isEmpty() || comment.startsWith(u'@'))
            continue;
        if (!heading.isEmpty())
            return {}; // Two lines are a paragraph, and not a title.
        heading = comment;
    }
    const bool isDisabledBlock =
        heading.section(u' ', 0, 0).isUpper() && splitFields(heading, model.dialect).verb != nullptr;
    return isDisabledBlock ? QString() : heading;
}

Section sectionFrom(const Statement& first, Section::Type type, const ParsedModel& model,
                    const TypedText& text) {
    Section section{type,       headingAbove(first.span, model, text),     {},
                    first.span, std::max(first.span.line, first.lastLine), first.blockNumber};
    if (first.blockNumber != 0)
        section.name = section.heading;
    if (section.name.isEmpty())
        section.name = text.spellingOf(first.label.span, first.label.text);
    if (section.name.isEmpty())
        section.name = withoutDecoration(first.comment);
    if (section.name.isEmpty())
        section.name = statementTextOf(first);
    return section;
}

bool opensBranch(const Statement& block, const Statement& above) {
    return !block.label.text.isEmpty() &&
           (above.verb == Verb::Terminate || (above.verb == Verb::Transfer && above.operand(0).isEmpty()));
}

} // namespace

std::vector<Section> outlineOf(const ParsedModel& model) {
    const TypedText text(model);
    std::vector<Section> sections;
    const auto open = [&](const Statement& first, Section::Type type) {
        sections.push_back(sectionFrom(first, type, model, text));
        return sections.size() - 1;
    };
    const Statement* above = nullptr;
    std::size_t segment = 0;
    std::size_t branch = 0; // It equals `segment` until the segment has a branch.
    for (const Statement& statement : model.statements) {
        if (statement.isPlus())
            open(statement, Section::Type::Procedure);
        else if (statement.verb == Verb::Function)
            open(statement, Section::Type::Function);
        if (statement.blockNumber == 0)
            continue;
        if (above == nullptr || statement.verb == Verb::Generate)
            segment = branch = open(statement, Section::Type::Segment);
        else if (opensBranch(statement, *above))
            branch = open(statement, Section::Type::Branch);
        for (Section* section : {&sections[segment], &sections[branch]}) {
            if (section->span.file == statement.span.file)
                section->lastLine = std::max({section->lastLine, statement.span.line, statement.lastLine});
        }
        above = &statement;
    }
    return sections;
}

QString withoutDecoration(QStringView comment) {
    const auto isDecoration = [](QChar c) { return c.isSpace() || QStringView(u";*-=_#/~").contains(c); };
    while (!comment.isEmpty() && isDecoration(comment.front()))
        comment = comment.mid(1);
    while (!comment.isEmpty() && isDecoration(comment.back()))
        comment.chop(1);
    return comment.toString().simplified();
}

} // namespace gpss
