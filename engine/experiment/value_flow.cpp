#include "engine/experiment/value_flow.h"

#include "engine/experiment/model_terms.h"
#include "engine/language/parser.h"
#include "engine/source/message_text.h"

#include <QFileInfo>

namespace gpss {
namespace {

bool holdsValue(Kind kind) {
    return kind == Kind::Savevalue || kind == Kind::Matrix || kind == Kind::Storage ||
           kind == Kind::Variable || kind == Kind::Function;
}

bool isOperation(const Expression& expression, Operator operation) {
    return expression.form == Expression::Form::Operation && expression.operation == operation;
}

/// Whether a transaction passes the block in no time, and without changing its way to the next one.
bool isInstant(const Statement& block) {
    return block.info().flow == Flow::Computes || (block.verb == Verb::Test && !block.operand(2).isEmpty());
}

void collectTerms(const Expression& sum, std::vector<const Expression*>& terms) {
    if (!isOperation(sum, Operator::Add)) {
        terms.push_back(&sum);
        return;
    }
    for (const Expression& child : sum.children)
        collectTerms(child, terms);
}

bool isByCommand(const Access& access) {
    return access.statement != nullptr && !access.statement->info().isBlock() &&
           !access.statement->isPlus() && access.statement->verb != Verb::Integrate;
}

} // namespace

ValueFlow::ValueFlow(const ParsedModel& model, const Experiment& experiment)
    : model_(model), commands_(experiment.commands), statements_(model.statements) {
    for (int index = 0; index < commands_.size(); ++index) {
        ParsedModel typed =
            parse({{}, commandLineOf(commands_[index], model.dialect)}, {.dialect = model.dialect});
        // What an INCLUDE among the commands holds is not known here, so it may do anything.
        performsStrings_ = performsStrings_ || hasErrors(typed.diagnostics);
        for (Statement& statement : typed.statements) {
            statement.span.file = static_cast<int>(model.files.size()) + index;
            statements_.push_back(std::move(statement));
        }
    }
    for (const Statement& statement : statements_) {
        if (statement.verb != Verb::Equ)
            continue;
        const QString& name = statement.label.text;
        const bool isFactor = std::ranges::any_of(experiment.factors, [&](const Factor& factor) {
            return factor.name.trimmed().toUpper() == name;
        });
        if (!equated_.insert(name).second || isFactor || !statement.operand(0).isNumber())
            varying_.insert(name);
        if (statement.operand(0).isNumber())
            numbers_.emplace(statement.label.text, entityWord(statement.operand(0)));
    }
    for (const Statement& statement : statements_) {
        if (statement.verb == Verb::Start) {
            firstStart_ = firstStart_ == nullptr ? &statement : firstStart_;
            lastStart_ = &statement;
        } else if (statement.info().defines == Kind::Variable && statement.verb != Verb::Bvariable) {
            const auto [entry, isNew] = formulas_.emplace(
                holderNamed(Kind::Variable, statement.label.text).name, &statement.operand(0));
            entry->second = isNew ? entry->second : nullptr;
        }
    }
    for (const Statement& statement : statements_)
        readStatement(statement);
    for (const QString& measure : experiment.measures) {
        std::vector<Diagnostic> diagnostics;
        const Expression expression = parseExpression(measure, model.dialect, diagnostics);
        const std::size_t strings = strings_.size();
        lastMeasure_.clear();
        read(expression, Kind::None, {});
        measured_[measure] = lastMeasure_;
        strings_.resize(strings);
    }
}

Holder ValueFlow::holderNamed(Kind kind, const QString& name) const {
    const auto number = numbers_.find(name);
    return {kind, kind == Kind::None || number == numbers_.end() ? name : number->second};
}

std::optional<Holder> ValueFlow::holderOf(const Expression& expression) const {
    if (expression.isName() || expression.form == Expression::Form::Element) {
        const bool isName = expression.isName() || expression.text.startsWith('&');
        return holderNamed(isName ? Kind::None : Kind::Matrix, expression.text);
    }
    if (expression.form != Expression::Form::Attribute || !holdsValue(infoOf(expression.sna).kind))
        return {};
    return holderNamed(infoOf(expression.sna).kind,
                       expression.children.empty() ? QString() : entityWord(expression.children.front()));
}

void ValueFlow::note(Access access) {
    if (access.statement == nullptr)
        lastMeasure_.insert(access.holder);
    std::vector<Access>& all = accesses_[access.holder];
    all.push_back(std::move(access));
}

void ValueFlow::read(const Expression& expression, Kind kind, Access place) {
    if (expression.isEmpty())
        return;
    if (expression.form == Expression::Form::String)
        strings_.push_back(&expression);
    performsStrings_ =
        performsStrings_ || (expression.form == Expression::Form::Call && expression.text == "DOCOMMAND");
    if (holdsValue(kind)) {
        place.holder = holderNamed(kind, entityWord(expression));
        note(place);
    }
    // The name of an entity has a value to read only if an EQU gives it one.
    const bool isOnlyLabel = kind != Kind::None && expression.isName() && !expression.text.startsWith('&') &&
                             !equated_.contains(expression.text);
    if (const std::optional<Holder> holder = holderOf(expression); holder && !isOnlyLabel) {
        place.holder = *holder;
        note(place);
    }
    // A name whose number varies may stand for any entity of its kind.
    if (holdsValue(kind) && varying_.contains(entityWord(expression))) {
        place.holder = {kind, {}};
        note(place);
    } else if (expression.form == Expression::Form::Attribute && holderOf(expression) &&
               !expression.children.empty() && varying_.contains(entityWord(expression.children.front()))) {
        place.holder = {infoOf(expression.sna).kind, {}};
        note(place);
    }
    const bool divides = isOperation(expression, Operator::Divide) ||
                         isOperation(expression, Operator::Quotient) ||
                         isOperation(expression, Operator::Remainder);
    for (const Expression& child : expression.children) {
        const bool isFirst = &child == expression.children.data();
        place.isDivisor = place.isDivisor || (divides && !isFirst);
        const bool isSpecifier = isFirst && expression.form == Expression::Form::Attribute;
        // The entity of an SNA has been noted above. Kind::Block keeps its specifier from being noted again,
        // because a block holds no value.
        read(child, isSpecifier ? Kind::Block : Kind::None, place);
    }
}

const Expression* ValueFlow::formulaOf(const Expression& expression) const {
    const std::optional<Holder> variable =
        expression.isAttribute(Sna::V) ? holderOf(expression) : std::nullopt;
    const auto found = variable ? formulas_.find(variable->name) : formulas_.end();
    return found == formulas_.end() ? nullptr : found->second;
}

bool ValueFlow::isAfterRuns(const Access& access) const {
    return isByCommand(access) && lastStart_ != nullptr && access.statement > lastStart_;
}

bool ValueFlow::isBeforeRuns(const Access& access) const {
    return isByCommand(access) && firstStart_ != nullptr && access.statement < firstStart_;
}

void ValueFlow::store(const Holder& target, char suffix, const Expression& written, Access place) {
    const auto isTarget = [&](const Expression& part) { return holderOf(part) == target; };
    // The older textbooks count with SAVEVALUE 1,V1, where the variable is X1+1.
    const Expression* formula = formulaOf(written);
    const Expression& value = formula != nullptr && hasPart(*formula, isTarget) ? *formula : written;
    std::vector<const Expression*> amounts;
    collectTerms(value, amounts);
    const auto own = std::ranges::find_if(amounts, [&](const Expression* term) { return isTarget(*term); });
    if (suffix == 0 && own != amounts.end() && amounts.size() > 1 && target.kind != Kind::Matrix) {
        amounts.erase(own);
        suffix = '+';
    } else {
        amounts = {&value};
    }
    const bool isNegative = std::ranges::any_of(amounts, [&](const Expression* amount) {
        return amount->isName()
                   ? holderNamed(Kind::Savevalue, amount->text).name.startsWith('-')
                   : (amount->isNumber() && amount->number < 0) || isOperation(*amount, Operator::Negate);
    });
    const bool readsItself =
        std::ranges::any_of(amounts, [&](const Expression* amount) { return hasPart(*amount, isTarget); });
    Access write = place;
    write.holder = target;
    write.value = amounts.size() == 1 ? amounts.front() : &value;
    if (suffix == '+' && !isNegative && !readsItself)
        write.type = Access::Type::Add;
    else
        write.type = suffix != 0 || readsItself ? Access::Type::Change : Access::Type::Set;
    note(write);
    place.feeds = target;
    for (const Expression* amount : amounts)
        read(*amount, Kind::None, place);
}

void ValueFlow::readStatement(const Statement& statement) {
    Access place{.statement = &statement, .span = statement.span};
    const auto readFrom = [&](std::size_t first, std::size_t end = SIZE_MAX) {
        for (std::size_t index = first; index < std::min(end, statement.operands.size()); ++index)
            if (!statement.isKeyword(index))
                read(statement.operand(index), statement.kindOfOperand(index), place);
    };
    const auto readSpecifiers = [&](const Expression& target) {
        for (const Expression& child : target.children)
            read(child, Kind::Block, place);
    };
    const auto define = [&](const Holder& holder, const Expression& value) {
        note({Access::Type::Define, holder, &statement, statement.span, &value});
        place.feeds = holder;
    };
    const Expression& first = statement.operand(0);
    const Verb verb = statement.verb;
    if (verb == Verb::Savevalue || verb == Verb::Msavevalue) {
        const std::size_t value = verb == Verb::Savevalue ? 1 : 3;
        read(first, Kind::Block, place);
        readFrom(1, value);
        store(holderNamed(statement.kindOfOperand(0), entityWord(first)),
              first.isEmpty() ? '\0' : statement.operands[0].suffix, statement.operand(value), place);
    } else if ((verb == Verb::Let || verb == Verb::Blet || verb == Verb::Do) && holderOf(first)) {
        readSpecifiers(first);
        store(*holderOf(first), 0, statement.operand(1), place);
        readFrom(2);
    } else if (verb == Verb::Initial && holderOf(first)) {
        readSpecifiers(first);
        define(first.isName() ? holderNamed(Kind::Matrix, first.text) : *holderOf(first),
               statement.operand(1));
        readFrom(1);
    } else if (verb == Verb::Equ || (!statement.info().isBlock() && holdsValue(statement.info().defines))) {
        define(holderNamed(verb == Verb::Equ ? Kind::None : statement.info().defines, statement.label.text),
               first);
        readFrom(0);
        for (const FunctionPoint& point : statement.points) {
            read(point.computedX, Kind::None, place);
            read(point.y, Kind::None, place);
        }
    } else if (statement.isPlus()) {
        std::set<QString> locals;
        for (const Operand& argument : statement.operands)
            locals.insert(argument.value.text);
        readPlus(statement.body, statement, locals);
    } else if (verb == Verb::Integer || verb == Verb::Real) {
        for (const Operand& declared : statement.operands)
            readSpecifiers(declared.value);
    } else if (verb != Verb::Clear) {
        readFrom(0);
        noteOtherWrites(statement);
    }
}

void ValueFlow::noteOtherWrites(const Statement& statement) {
    if (statement.verb == Verb::Integrate) {
        // An integral goes on from the value that its name has, and its thresholds watch that value.
        note({Access::Type::Read, {Kind::None, statement.label.text}, &statement, statement.span});
        note({Access::Type::Change, {Kind::None, statement.label.text}, &statement, statement.span});
    }
    const bool readsFile = statement.verb == Verb::Getlist || statement.verb == Verb::Bgetlist;
    for (std::size_t index = 2; readsFile && index < statement.operands.size(); ++index)
        if (const std::optional<Holder> target = holderOf(statement.operand(index)))
            note({Access::Type::Set, *target, &statement, statement.span});
}

void ValueFlow::readPlus(const std::vector<PlusStatement>& body, const Statement& procedure,
                         std::set<QString>& locals) {
    using enum PlusStatement::Form;
    for (const PlusStatement& each : body) {
        const Access place{.statement = &procedure,
                           .span = {.file = procedure.span.file, .line = each.span.line}};
        const std::optional<Holder> target =
            each.form == Assignment && !locals.contains(each.expressions.front().text)
                ? holderOf(each.expressions.front())
                : std::nullopt;
        if (target)
            store(*target, 0, each.expressions.back(), place);
        for (const Expression& expression : target ? each.expressions.front().children : each.expressions) {
            if (each.form == Temporary || each.form == TemporaryMatrix)
                locals.insert(expression.text);
            read(expression, Kind::None, place);
        }
        readPlus(each.body, procedure, locals);
    }
}

std::vector<Access> ValueFlow::accessesOf(const Holder& holder) const {
    // A computed number reaches a named entity only if the model uses that name as a value.
    const auto isReachable = [&](const Holder& named) {
        return named.name.isEmpty() || named.name.front().isDigit() ||
               accesses_.contains({Kind::None, named.name});
    };
    std::vector<Access> found;
    const auto take = [&](const Holder& key) {
        if (const auto entry = accesses_.find(key); entry != accesses_.end())
            found.insert(found.end(), entry->second.begin(), entry->second.end());
    };
    take(holder);
    if (holder.kind != Kind::None && !holder.name.isEmpty() && isReachable(holder))
        take({holder.kind, {}});
    return found;
}

std::set<Holder> ValueFlow::readBy(const QString& measure) const {
    std::set<Holder> found = measured_.at(measure);
    for (std::size_t known = 0; known != found.size();) {
        known = found.size();
        for (const auto& [holder, all] : accesses_) {
            if (std::ranges::any_of(all, [&](const Access& access) {
                    return access.feeds && access.feeds->kind == Kind::Variable &&
                           found.contains(*access.feeds);
                })) {
                found.insert(holder);
            }
        }
    }
    return found;
}

std::optional<Span> ValueFlow::commandStringWith(const QString& word) const {
    const auto found = std::ranges::find_if(
        strings_, [&](const Expression* string) { return string->text.contains(word, Qt::CaseInsensitive); });
    return performsStrings_ && found != strings_.end() ? std::optional((*found)->span) : std::nullopt;
}

const Statement* ValueFlow::startOfInstant(const Statement& block) const {
    const Statement* earlier = &block;
    while (earlier != statements_.data()) {
        --earlier;
        if (earlier->info().isBlock() && !isInstant(*earlier))
            break;
    }
    return earlier;
}

QString ValueFlow::placeOf(const Span& span) const {
    const auto file = static_cast<std::size_t>(span.file);
    if (file >= model_.files.size()) {
        const auto command = static_cast<qsizetype>(file - model_.files.size());
        return causeOf(say("experiment", "the command \"%1\"").arg(commands_.value(command)));
    }
    const QString name = QFileInfo(model_.files[file].path).fileName();
    return causeOf(name.isEmpty() ? say("experiment", "line %1").arg(span.line)
                                  : say("experiment", "%1, line %2").arg(name).arg(span.line));
}

} // namespace gpss
