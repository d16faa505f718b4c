#include "engine/analysis/strict_checks.h"

#include "engine/analysis/references.h"
#include "engine/analysis/stream_checks.h"
#include "engine/analysis/tokens.h"
#include "engine/language/words.h"

#include <QSet>

#include <algorithm>
#include <span>

namespace gpss {
namespace {

/// What GPSS World takes in an operand for which we take any expression.
enum class OperandForm : std::uint8_t {
    Any,
    Count,  ///< anything, but a literal must be a whole number with no sign
    Whole,  ///< anything, but a literal must be a whole number
    Digits, ///< a positive whole literal
    DigitsOrName,
    Literal, ///< a number or a string
    LiteralOrName,
    NoName,
};

OperandForm formInWorld(Verb verb, std::size_t index) {
    using enum OperandForm;
    const auto at = [index](std::string_view letters) {
        return letters.find(static_cast<char>('A' + index)) != std::string_view::npos;
    };
    switch (verb) {
    case Verb::Storage:
    case Verb::Rmult:
    case Verb::Step: return Digits;
    case Verb::Start: return at("A") ? Digits : Any;
    case Verb::Matrix: return at("A") ? Any : Digits;
    case Verb::Stop: return at("A") ? Digits : DigitsOrName;
    case Verb::Table: return at("A") ? Any : at("D") ? Digits : Literal;
    case Verb::Qtable: return at("A") ? DigitsOrName : at("D") ? Digits : Literal;
    case Verb::Initial: return at("B") ? LiteralOrName : Any;
    case Verb::Link: return at("B") ? NoName : Any;
    case Verb::Priority: return Whole;
    case Verb::Generate: return at("D") ? Count : at("E") ? Whole : Any;
    case Verb::Adopt:
    case Verb::Assemble:
    case Verb::Gather:
    case Verb::Displace:
    case Verb::Split:
    case Verb::Terminate:
    case Verb::Seek:
    case Verb::Queue:
    case Verb::Depart:
    case Verb::Enter:
    case Verb::Leave:
    case Verb::Read:
    case Verb::Close: return Count;
    case Verb::Alter:
    case Verb::Remove:
    case Verb::Open:
    case Verb::Write: return at("B") ? Count : Any;
    case Verb::Count:
    case Verb::Select:
    case Verb::Msavevalue: return at("BC") ? Count : Any;
    case Verb::Unlink: return at("C") ? Count : Any;
    case Verb::Transfer: return at("D") ? Count : Any;
    default: return Any;
    }
}

bool isBareNumber(const Expression& value) {
    return value.isNumber() && !value.parenthesised;
}

bool isBareName(const Expression& value) {
    return value.isName() && !value.parenthesised;
}

/// The cause, with %1 for the operand's letter and %2 for the verb. Nothing if the value has the form.
std::optional<Message> objectionTo(const Expression& value, OperandForm form) {
    const bool isNumber = isBareNumber(value);
    const bool isWhole = isNumber && (value.isInteger || value.number >= 0x1p31);
    const bool isLiteral = isNumber || (value.form == Expression::Form::String && !value.parenthesised);
    const auto unless = [](bool fits, Message message) {
        return fits ? std::nullopt : std::optional(std::move(message));
    };
    switch (form) {
    case OperandForm::Any: break;
    case OperandForm::Count:
    case OperandForm::Whole:
        return unless(!isNumber || (isWhole && (form == OperandForm::Whole || value.number >= 0)),
                      say("not-gpss-world", "GPSS World refuses this number as operand %1 of %2\n"
                                            "Write a positive whole number."));
    case OperandForm::Digits:
        return unless(isWhole && value.number > 0,
                      say("not-gpss-world",
                          "GPSS World takes only a positive whole number as operand %1 of %2\n"
                          "Write the number itself."));
    case OperandForm::DigitsOrName:
        return unless(isWhole || isBareName(value),
                      say("not-gpss-world", "GPSS World takes only a number or a name as operand %1 of %2"));
    case OperandForm::Literal:
        return unless(isLiteral, say("not-gpss-world", "GPSS World takes only a number as operand %1 of %2\n"
                                                       "Write the number itself."));
    case OperandForm::LiteralOrName:
        return unless(isLiteral || isBareName(value),
                      say("not-gpss-world", "GPSS World takes only a number or a name as operand %1 of %2"));
    case OperandForm::NoName:
        return unless(!isBareName(value) && !isLiteral,
                      say("not-gpss-world", "GPSS World takes no name or number as operand %1 of %2\n"
                                            "Write an attribute, such as P$Due."));
    }
    return std::nullopt;
}

bool isReservedInWorld(const QString& name) {
    static const QStringList kProcedures = procedureNames(Dialect::World);
    const Key key(name);
    const VerbInfo* verb = verbNamed(key);
    return (verb != nullptr && verb->isIn(Dialect::World)) || snaNamed(key, Dialect::World) != nullptr ||
           kProcedures.contains(name, Qt::CaseInsensitive) ||
           (!key.view().empty() &&
            (listed(key, kPlusKeywords) ||
             listed(key, "E G GE L LE NE MIN MAX I U NU NI FNV LR M NM SNE SNF SNV "
                         "ALL BACK BOTH BU CO FIFO LIFO NP OFF ON PICK RE SBR SIM UNSPECIFIED")));
}

std::optional<Span> firstCallOf(const ParsedModel& model, std::string_view name) {
    std::optional<Span> first;
    for (const Statement& statement : model.statements) {
        forEachPartOf(statement, [&](const Expression& part) {
            if (!first && part.form == Expression::Form::Call && Key(part.text) == name)
                first = part.span;
        });
    }
    return first;
}

class StrictReview {
public:
    explicit StrictReview(const ParsedModel& model) : model_(model), text_(model) {}

    std::vector<Diagnostic> run() && {
        found_ = findLinesForeignToWorld(model_);
        checkSpellingOfNames();
        for (const Statement& statement : model_.statements) {
            if (statement.isBroken)
                continue;
            checkOperandForms(statement);
            checkFunction(statement);
            forEachPartOf(statement, [&](const Expression& part) { checkPart(statement, part); });
            if (statement.verb == Verb::Integrate) {
                warn(statement.span,
                     say("not-gpss-world", "GPSS World integrates with other steps, so the late "
                                           "digits of its figures will differ"));
            }
        }
        checkCommandsInPlus();
        checkClosing();
        return std::move(found_);
    }

private:
    void warn(const Span& span, Message message) {
        found_.push_back({Severity::Warning, span, std::move(message)});
    }

    /// Each name is reported at its first use.
    void checkSpellingOfNames() {
        constexpr qsizetype kLongestName = 200;
        constexpr qsizetype kLongestTableName = 32;
        QSet<QString> reported;
        for (const Reference& reference : referencesOf(model_)) {
            const QString& name = reference.name;
            if (name.isEmpty() || reported.contains(name))
                continue;
            const qsizetype longest = reference.kind == Kind::Table ? kLongestTableName : kLongestName;
            Message message;
            if (std::ranges::any_of(name, [](QChar each) { return each.unicode() > 127; })) {
                message =
                    say("not-gpss-world", "GPSS World refuses the name %1: it takes only Latin letters, "
                                          "digits and _\nRename it.");
            } else if (name.front() == u'_') {
                message = say("not-gpss-world", "GPSS World refuses the name %1: a name must start with a "
                                                "letter\nRename it.");
            } else if (isReservedInWorld(name)) {
                message =
                    say("not-gpss-world", "GPSS World refuses the name %1, which is one of its keywords\n"
                                          "Rename it. A name with _ in it is never a keyword.");
            } else if (name.size() > longest) {
                message =
                    say("not-gpss-world", "GPSS World refuses the name %1, which is too long\nRename it.");
            } else {
                continue;
            }
            reported.insert(name);
            warn(reference.span, std::move(message).arg(text_.spellingOf(reference.span, name)));
        }
    }

    void checkOperandForms(const Statement& statement) {
        for (std::size_t index = 0; index < statement.operands.size(); ++index) {
            const Operand& operand = statement.operands[index];
            if (operand.value.isEmpty() || statement.isKeyword(index))
                continue;
            if (std::optional<Message> objection =
                    objectionTo(operand.value, formInWorld(statement.verb, index))) {
                warn(operand.span, std::move(*objection)
                                       .arg(std::string(1, static_cast<char>('A' + index)))
                                       .arg(statement.info().name));
            }
        }
    }

    void checkFunction(const Statement& function) {
        if (function.points.empty())
            return;
        const QChar type = function.operand(1).text.front();
        const auto computed = std::ranges::find_if(
            function.points, [](const FunctionPoint& point) { return !point.computedX.isEmpty(); });
        if (computed != function.points.end() && isOneOf(type, u"CL")) {
            warn(computed->span, say("not-gpss-world", "GPSS World takes only numbers as the X values of a "
                                                       "function of type %1\nWrite the numbers themselves.")
                                     .arg(QString(type)));
        }
        const auto bare = std::ranges::find_if(function.points, [this](const FunctionPoint& point) {
            return text_.at(point.span).startsWith(u',');
        });
        if (bare != function.points.end()) {
            warn(bare->span, say("not-gpss-world", "GPSS World needs the X value of every point\n"
                                                   "Number the points, as in 1,5/2,8."));
        }
    }

    static bool isSubscriptOfWorld(const Expression& subscript) {
        if (subscript.parenthesised)
            return false;
        if (!subscript.isAttribute(Sna::P))
            return subscript.isName() || (subscript.isNumber() && subscript.isInteger);
        return subscript.children.front().children.empty();
    }

    void checkPart(const Statement& statement, const Expression& part) {
        if (part.form != Expression::Form::Attribute)
            return;
        if (part.sna == Sna::Z1)
            warn(part.span,
                 say("not-gpss-world", "in GPSS World Z1 is the free memory, but here it is a constant"));
        if (part.children.empty())
            return;
        const Expression& specifier = part.children.front();
        if (specifier.isNumber() &&
            text_.at({specifier.span.file, specifier.span.line, specifier.span.column - 1, 1}) == u"$") {
            warn(part.span, say("not-gpss-world", "GPSS World takes only a name after $\nRemove the $."));
        }
        if (statement.verb == Verb::Generate && part.sna == Sna::P) {
            warn(part.span,
                 say("not-gpss-world", "GPSS World takes no parameter in the operands of GENERATE"));
        }
        if (part.sna != Sna::Mx)
            return;
        for (const Expression& subscript : std::span(part.children).subspan(1)) {
            if (!isSubscriptOfWorld(subscript)) {
                warn(subscript.span,
                     say("not-gpss-world",
                         "GPSS World takes only a number, a name or a parameter as an index of MX\n"
                         "Put the value in a parameter first, or write the element as in (Cost[P1+1,2])."));
            }
        }
    }

    [[nodiscard]] bool has(Verb verb) const {
        return std::ranges::find(model_.statements, verb, &Statement::verb) != model_.statements.end();
    }

    void checkCommandsInPlus() {
        if (const std::optional<Span> call =
                has(Verb::Experiment) ? std::nullopt : firstCallOf(model_, "DOCOMMAND")) {
            warn(*call,
                 say("not-gpss-world", "GPSS World performs DoCommand only during an EXPERIMENT, and this "
                                       "model has none"));
        }
    }

    void checkClosing() {
        if (const std::optional<Span> write =
                firstUseOf(model_, Verb::Close) ? std::nullopt : firstUseOf(model_, Verb::Write)) {
            warn(*write,
                 say("not-gpss-world", "GPSS World writes a file only at its CLOSE, and this model has "
                                       "none\nAdd a CLOSE."));
        }
    }

    const ParsedModel& model_;
    const TypedText text_;
    std::vector<Diagnostic> found_;
};

} // namespace

bool takesDigitsOnly(Verb verb, std::size_t operand) {
    return formInWorld(verb, operand) == OperandForm::Digits;
}

std::optional<Span> firstUseOf(const ParsedModel& model, Verb verb) {
    const auto block = std::ranges::find(model.statements, verb, &Statement::verb);
    return block != model.statements.end() ? block->span : firstCallOf(model, infoOf(verb).name);
}

std::vector<Diagnostic> findDeparturesFromWorld(const ParsedModel& model) {
    return StrictReview(model).run();
}

} // namespace gpss
