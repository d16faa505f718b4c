#include "engine/analysis/references.h"

#include "engine/source/number_text.h"

#include <QSet>

namespace gpss {
namespace {

class ReferenceCollector {
public:
    using Role = Reference::Role;
    using Form = Expression::Form;

    explicit ReferenceCollector(const ParsedModel& model) {
        for (const Statement& statement : model.statements) {
            if (statement.isPlus())
                procedures_.insert(statement.label.text);
        }
        found_.reserve(model.statements.size() * 2);
        for (const Statement& statement : model.statements)
            readStatement(statement);
    }

    std::vector<Reference> take() { return std::move(found_); }

private:
    void readStatement(const Statement& statement) {
        statement_ = &statement;
        locals_.clear();
        readLabel();
        if (statement.isPlus()) {
            for (const Operand& argument : statement.operands)
                locals_.insert(argument.value.text);
            findLocals(statement.body);
        }
        for (std::size_t index = 0; index < statement.operands.size(); ++index)
            readOperand(index);
        for (const FunctionPoint& point : statement.points) {
            read(point.computedX, Kind::None, Role::Value);
            read(point.y, Kind::None, Role::Value);
        }
        readPlus(statement.body);
    }

    void readLabel() {
        const Word& label = statement_->label;
        if (label.text.isEmpty())
            return;
        const VerbInfo& info = statement_->info();
        Reference reference{info.isBlock() ? Kind::Block : info.defines, Role::Definition};
        if (label.text.front().isDigit())
            reference.number = label.text.toInt();
        else
            reference.name = label.text;
        reference.span = label.span;
        reference.statement = statement_;
        found_.push_back(std::move(reference));
    }

    void readOperand(std::size_t index) {
        const Expression& value = statement_->operand(index);
        if (value.isEmpty() || statement_->isKeyword(index))
            return;
        switch (statement_->verb) {
        case Verb::Procedure:
        case Verb::Experiment:
        case Verb::Integer:
        case Verb::Real:
        case Verb::Char:
        case Verb::Vchar: return read(value, Kind::None, Role::Definition);
        case Verb::Bgetlist:
            if (index == 1)
                return read(value, Kind::Block, Role::Operand);
            [[fallthrough]];
        case Verb::Getlist: return read(value, Kind::None, index > 1 ? Role::Assignment : Role::Value);
        case Verb::Initial:
        case Verb::Let:
        case Verb::Blet:
        case Verb::Do: return read(value, Kind::None, index == 0 ? Role::Assignment : Role::Value);
        case Verb::Table:
            // As operand D of TABLE, `W10` is a number of weighted classes, and not the count of block 10.
            if (index == 3)
                return;
            break;
        default: break;
        }
        const Kind kind = statement_->kindOfOperand(index);
        read(value, kind, kind == Kind::None ? Role::Value : Role::Operand);
    }

    void findLocals(const std::vector<PlusStatement>& body) {
        for (const PlusStatement& each : body) {
            if (declares(each)) {
                for (const Expression& name : each.expressions)
                    locals_.insert(name.text);
            }
            findLocals(each.body);
        }
    }

    static bool declares(const PlusStatement& statement) {
        return statement.form == PlusStatement::Form::Temporary ||
               statement.form == PlusStatement::Form::TemporaryMatrix ||
               statement.form == PlusStatement::Form::Labelled;
    }

    void readPlus(const std::vector<PlusStatement>& body) {
        for (const PlusStatement& each : body) {
            for (const Expression& expression : each.expressions) {
                const bool isTarget =
                    each.form == PlusStatement::Form::Assignment && &expression == each.expressions.data();
                const Role use = isTarget ? Role::Assignment : Role::Value;
                read(expression, Kind::None, declares(each) ? Role::Definition : use);
            }
            readPlus(each.body);
        }
    }

    void read(const Expression& expression, Kind kind, Role role, bool isTerm = false) {
        if (expression.isName())
            return addName(expression, kind, role, isTerm);
        // `COUNT$PH` names a parameter, where `PH$COUNT` would give its value.
        if (expression.isAttribute(Sna::P) && !expression.text.isEmpty() && !expression.children.empty())
            return read(expression.children.front(), Kind::Parameter,
                        role == Role::Value ? Role::Attribute : role);
        if (kind != Kind::None && !expression.isEmpty())
            addUnnamed(expression, kind, role);

        std::span<const Expression> children = expression.children;
        if (expression.form == Form::Attribute) {
            const Kind named = infoOf(expression.sna).kind;
            if (named != Kind::None && !children.empty()) {
                read(children.front(), named, role == Role::Assignment ? role : Role::Attribute);
                children = children.subspan(1);
            }
        } else if (expression.form == Form::Element) {
            addName(expression, expression.text.startsWith('&') ? Kind::None : Kind::Matrix,
                    role == Role::Operand ? Role::Value : role, false);
        } else if (expression.form == Form::Call && procedures_.contains(expression.text)) {
            addName(expression, Kind::None, Role::Value, false);
        }
        const bool computes = expression.form == Form::Call ||
                              (expression.form == Form::Operation && expression.operation < Operator::Less);
        for (const Expression& child : children)
            read(child, Kind::None, Role::Value, computes);
    }

    /// For an entity that is given by a number or by a computed value.
    void addUnnamed(const Expression& expression, Kind kind, Role role) {
        Reference reference{kind, role, {}, {}, expression.span, statement_, &expression};
        if (expression.isNumber() && std::abs(expression.number) < 2e9)
            reference.number = static_cast<int>(expression.number);
        found_.push_back(std::move(reference));
    }

    void addName(const Expression& expression, Kind kind, Role role, bool isTerm) {
        found_.push_back({kind, role, expression.text, std::nullopt, expression.span, statement_, &expression,
                          locals_.contains(expression.text), isTerm});
    }

    std::vector<Reference> found_;
    QSet<QString> procedures_;
    QSet<QString> locals_;
    const Statement* statement_ = nullptr;
};

} // namespace

std::vector<Reference> referencesOf(const ParsedModel& model) {
    return ReferenceCollector(model).take();
}

NamedEntities::NamedEntities(const std::vector<Reference>& references) {
    for (const Reference& reference : references) {
        const bool isWorkedOn =
            reference.role == Reference::Role::Operand && reference.statement->info().isBlock();
        const int rankOfUse = isWorkedOn ? 1 : (reference.givesValue() ? 2 : 3);
        const Mention mention{reference.role == Reference::Role::Definition ? 0 : rankOfUse, reference.span};
        const QString word = reference.number ? QString::number(*reference.number) : reference.name;
        for (auto* known : {&byKind_[static_cast<std::size_t>(reference.kind)], &byName_}) {
            Mention& best = known->try_emplace(word, mention).first->second;
            best = mention.rank < best.rank ? mention : best;
        }
    }
}

QStringList NamedEntities::wordsOf(Kind kind) const {
    QStringList words;
    for (const auto& [word, mention] : byKind_[static_cast<std::size_t>(kind)]) {
        if (!word.isEmpty())
            words << word;
    }
    return words;
}

const Span* NamedEntities::placeOf(Kind kind, const QString& word) const {
    const auto& known = byKind_[static_cast<std::size_t>(kind)];
    return known.contains(word) ? &known.at(word).span : nullptr;
}

const Span* NamedEntities::placeOf(const QString& name) const {
    return byName_.contains(name) ? &byName_.at(name).span : nullptr;
}

QString entityWord(const Expression& operand) {
    if (operand.isNumber())
        return figureText(operand.number);
    return operand.isName() ? operand.text : QString();
}

QString attributeText(const QString& attribute, const QString& entity) {
    return entity.front().isDigit() ? attribute + entity : attribute + '$' + entity;
}

QString TypedText::spellingOf(const Span& span, const QString& name) const {
    const QString typed = nameAt(span, name);
    return typed.isEmpty() ? name : typed;
}

TypedText::TypedText(const ParsedModel& model) {
    for (const SourceFile& file : model.files)
        lines_.push_back(QStringView(file.text).split(u'\n'));
}

QString TypedText::at(const Span& span) const {
    if (span.file >= std::ssize(lines_) || span.line < 1 || span.column < 1)
        return {};
    return lines_[span.file].value(span.line - 1).mid(span.column - 1, span.length).toString();
}

QString TypedText::nameAt(const Span& span, const QString& name) const {
    QString typed = at(span);
    return typed.compare(name, Qt::CaseInsensitive) == 0 ? typed : QString();
}

} // namespace gpss
