#include "engine/analysis/rewrites.h"

#include "engine/analysis/formatter.h"
#include "engine/analysis/references.h"
#include "engine/analysis/tokens.h"
#include "engine/language/parser.h"
#include "engine/language/words.h"

#include <algorithm>
#include <ranges>

namespace gpss {
namespace {

bool isReserved(const QString& name, Dialect dialect) {
    const Key key(name);
    const auto isKeywordOf = [&](const VerbInfo& verb) {
        return verb.isIn(dialect) && (verb.name == key.view() || listed(key, verb.conditions) ||
                                      std::ranges::any_of(verb.operands, [&](const OperandInfo& operand) {
                                          return listed(key, operand.keywords);
                                      }));
    };
    return std::ranges::any_of(verbs(), isKeywordOf) || snaNamed(key, dialect) != nullptr ||
           snaSpelledBy(key, dialect) != nullptr || listed(key, kPlusKeywords) ||
           procedureNames(dialect).contains(name, Qt::CaseInsensitive);
}

std::optional<Message> objectionTo(const QString& name, const ParsedModel& model, const NameIndex& names) {
    if (!isName(name.startsWith('&') && rulesOf(model.dialect).hasControlLanguage ? name.mid(1) : name))
        return say("bad-name", "A name is a letter followed by letters, digits and “_”.");
    if (isReserved(name, model.dialect))
        return say("bad-name", "%1 is a word of the language.").arg(name);
    if (names.countOf(name.toUpper()) > 0)
        return say("bad-name", "The name %1 is already in use.").arg(name);
    return std::nullopt;
}

bool covers(const Span& span, int line, int column) {
    return span.file == 0 && span.line == line && span.column <= column && column <= span.endColumn();
}

const Expression* constantAt(const Expression& expression, int line, int column) {
    if (expression.isNumber())
        return covers(expression.span, line, column) ? &expression : nullptr;
    // The digits of `Q1` or `P3` are part of a word.
    if (expression.form == Expression::Form::Attribute)
        return nullptr;
    for (const Expression& child : expression.children) {
        if (const Expression* found = constantAt(child, line, column))
            return found;
    }
    return nullptr;
}

QString factorDefinedBy(const Statement& statement, const TypedText& text) {
    if (statement.verb == Verb::Equ || statement.verb == Verb::Storage)
        return text.spellingOf(statement.label.span, statement.label.text);
    const Expression& target = statement.operand(0);
    if (statement.verb != Verb::Initial || !target.isAttribute(Sna::X) || target.children.empty())
        return {};
    const Expression& savevalue = target.children.front();
    return savevalue.isName() ? text.at(savevalue.span) : QString::number(savevalue.number);
}

QString proposalFor(const Statement& statement, std::size_t operand, const NameIndex& names) {
    const bool isTimed = statement.verb == Verb::Generate || statement.verb == Verb::Advance;
    QString stem = statement.verb == Verb::Transfer ? "Chance" : "Factor";
    if (isTimed && operand == 0)
        stem = statement.verb == Verb::Generate ? "Interval" : "Delay";
    else if (isTimed && operand == 1)
        stem = "Spread";
    QString name = stem;
    for (int number = 2; names.countOf(name.toUpper()) > 0; ++number)
        name = stem + QString::number(number);
    return name;
}

qsizetype errorCountOf(const SourceFile& source, Dialect dialect) {
    return std::ranges::count(parse(source, {.dialect = dialect}).diagnostics, Severity::Error,
                              &Diagnostic::severity);
}

/// Not every constant may be replaced by a name, so the edited text is parsed to find out.
Rewrite checked(const ParsedModel& model, std::vector<Fix> edits, const QString& name) {
    SourceFile source = model.files.front();
    const qsizetype before = errorCountOf(source, model.dialect);
    source.text = withEdits(source.text, edits);
    if (errorCountOf(source, model.dialect) > before)
        return say("bad-name", "With the name %1 here the model would no longer translate.").arg(name);
    return edits;
}

} // namespace

Rewrite renamed(const ParsedModel& model, const NameIndex& names, const Occurrence& name,
                const QString& newName) {
    if (newName.toUpper() != name.name) {
        if (auto objection = objectionTo(newName, model, names))
            return std::move(*objection);
    }
    std::vector<Fix> edits;
    for (const Occurrence* use : names.usesOf(name)) {
        if (use->span.file != 0) {
            return say("bad-name", "%1 is also used in the included file %2.")
                .arg(name.typed)
                .arg(model.files[use->span.file].path);
        }
        edits.push_back({use->span, newName.toStdString()});
    }
    std::ranges::sort(edits, {}, [](const Fix& edit) { return std::pair(edit.span.line, edit.span.column); });
    return checked(model, std::move(edits), newName);
}

std::optional<VariedValue> variedValueAt(const ParsedModel& model, const NameIndex& names, int line,
                                         int column) {
    if (const Occurrence* name = names.at(line, column)) {
        const Occurrence& definition = names.definitionOf(*name);
        if (definition.isDefinition && (definition.verb == Verb::Equ || definition.verb == Verb::Storage))
            return VariedValue{definition.typed};
    }
    for (const Statement& statement : model.statements) {
        if (statement.span.file != 0 || statement.span.line != line)
            continue;
        if (QString factor = factorDefinedBy(statement, TypedText(model)); !factor.isEmpty())
            return VariedValue{std::move(factor)};
        if (!statement.info().isBlock() && statement.info().defines != Kind::Variable)
            continue;
        for (std::size_t index = 0; index < statement.operands.size(); ++index) {
            if (const Expression* constant = constantAt(statement.operand(index), line, column))
                return VariedValue{{}, constant->span, proposalFor(statement, index, names)};
        }
    }
    return std::nullopt;
}

Rewrite withNamedConstant(const ParsedModel& model, const NameIndex& names, const Span& constant,
                          const QString& name) {
    if (auto objection = objectionTo(name, model, names))
        return std::move(*objection);
    const auto first = std::ranges::find_if(model.statements, [](const Statement& each) {
        return each.span.file == 0 && each.verb != Verb::Simulate && each.verb != Verb::Reallocate;
    });
    const int line =
        first == model.statements.end() ? constant.line : std::min(first->span.line, constant.line);
    const QString definition =
        ((name + ' ').leftJustified(kVerbColumn) + "EQU ").leftJustified(kOperandColumn) +
        TypedText(model).at(constant) + '\n';
    return checked(model, {{{0, line, 1, 0}, definition.toStdString()}, {constant, name.toStdString()}},
                   name);
}

QString withEdits(const QString& text, const std::vector<Fix>& edits) {
    QStringList lines = text.split('\n');
    for (const Fix& edit : std::views::reverse(edits))
        lines[edit.span.line - 1].replace(edit.span.column - 1, edit.span.length,
                                          QString::fromStdString(edit.replacement));
    return lines.join('\n');
}

} // namespace gpss
