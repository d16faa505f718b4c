// Names that stand for nothing, or for something else than their author thinks.

#include "engine/analysis/review.h"
#include "engine/language/words.h"

#include <algorithm>

namespace gpss {
namespace {

/// The entities of one kind that the model defines or writes.
struct Provided {
    QSet<QString> keys;
    std::vector<const Reference*> references;
    bool isOpen = false; ///< some numbers are computed, so any entity may be among them

    [[nodiscard]] bool mayHave(const QString& key) const { return isOpen || keys.contains(key); }
};

bool needsDefinition(Kind kind) {
    return kind == Kind::Storage || kind == Kind::Table || kind == Kind::Matrix || kind == Kind::Function ||
           kind == Kind::Variable || kind == Kind::Block;
}

std::string_view definingVerbOf(Kind kind) {
    // Three verbs define a variable and two a table; the one that is named after the kind is the usual one.
    return verbNamed(Key(toText(nameOf(kind))))->name;
}

/// How GPSS World writes what `name` stands for on cards, such as P1 for PH1. Empty for any other name.
QString worldFormOf(const QString& name) {
    const SnaInfo* sna = snaSpelledBy(Key(name), Dialect::H);
    if (sna == nullptr || (sna->sna != Sna::P && sna->sna != Sna::X && sna->sna != Sna::Xn1) ||
        sna->name == infoOf(sna->sna).name)
        return {};
    return toText(infoOf(sna->sna).name) + name.mid(std::ssize(sna->name));
}

class NameChecker {
public:
    explicit NameChecker(Review& review) : review_(review), constants_(review.constants) {
        for (const Reference& reference : review.references)
            noteIfProvided(reference);
        for (const Statement& statement : review.model.statements) {
            if (statement.verb == Verb::Start)
                lastStart_ = &statement;
        }
    }

    void check(const Reference& reference) {
        if (reference.isLocal || reference.role == Reference::Role::Definition ||
            review_.explained.contains(reference.name))
            return;
        if (reference.isComputed())
            checkAttributeAsName(reference);
        else if (reference.kind == Kind::Block)
            checkLabel(reference);
        else if (needsDefinition(reference.kind))
            checkDefinition(reference);
        else if (reference.kind == Kind::Parameter)
            checkParameter(reference);
        else if (reference.kind == Kind::None)
            checkValue(reference);
    }

private:
    Provided& provided(Kind kind) { return provided_[static_cast<std::size_t>(kind)]; }

    void noteIfProvided(const Reference& reference) {
        const bool writes = reference.givesValue() || (reference.role == Reference::Role::Operand &&
                                                       reference.statement->verb != Verb::Loop);
        if (reference.isLocal ||
            !(needsDefinition(reference.kind) ? reference.role == Reference::Role::Definition : writes))
            return;
        Provided& known = provided(reference.kind);
        const QString key = constants_.keyOf(reference);
        // `ASSIGN P1,5` reads parameter 1 to learn which parameter to write, so it cannot be the first to set
        // one.
        const bool goesThroughItsKind = reference.expression != nullptr &&
                                        reference.expression->form == Expression::Form::Attribute &&
                                        infoOf(reference.expression->sna).kind == reference.kind;
        known.isOpen = known.isOpen || (key.isEmpty() && (!goesThroughItsKind || feedsItself(reference)));
        known.keys.insert(key);
        known.references.push_back(&reference);
        if (reference.statement->verb == Verb::Index)
            known.keys.insert("1");
    }

    bool feedsItself(const Reference& reference) {
        const auto& specifiers = reference.expression->children;
        return specifiers.empty() ||
               std::ranges::any_of(review_.referencesTo(reference.kind), [&](auto* each) {
                   return each->role != Reference::Role::Attribute && !each->isComputed() &&
                          constants_.keyOf(*each) == constants_.keyOf(specifiers.front());
               });
    }

    /// In `SEIZE P1`, P1 is an SNA that gives the facility's number. This tells whether the author may have
    /// meant that, and not a facility named P1.
    bool isPlausibleNumber(const Reference& reference) {
        const Expression& attribute = *reference.expression;
        const Statement& block = *reference.statement;
        switch (attribute.sna) {
        case Sna::P:
        case Sna::X:
        case Sna::V:
        case Sna::Bv:
        case Sna::Fn:
            return attribute.children.empty() ||
                   provided(infoOf(attribute.sna).kind).mayHave(constants_.keyOf(attribute.children.front()));
        case Sna::A1:
            return reference.kind == Kind::Group || review_.has(Verb::Split) || review_.has(Verb::Adopt);
        case Sna::C1:
        case Sna::Ac1:
            // `SAVEVALUE C1,Q1` is a way to keep a log, with a savevalue for each moment.
            return block.verb == Verb::Savevalue && block.operands.front().suffix == 0 &&
                   block.operand(1).form == Expression::Form::Attribute;
        case Sna::Xn1:
        case Sna::Tg1:
        case Sna::Rn: return true;
        default: return false;
        }
    }

    void checkAttributeAsName(const Reference& reference) {
        const Expression* value = reference.expression;
        if (reference.role != Reference::Role::Operand || value == nullptr || value->parenthesised ||
            value->form != Expression::Form::Attribute || reference.kind == Kind::Stream)
            return;
        const QString word = review_.spelling(reference);
        if (word.isEmpty() || !word.back().isDigit() ||
            !std::ranges::all_of(word, [](QChar each) { return each.isLetterOrNumber(); }) ||
            isPlausibleNumber(reference))
            return;
        const auto digits =
            std::ranges::find_if(word, [](QChar each) { return each.isDigit(); }) - word.begin();
        review_.warn(reference.span,
                     say("name-is-sna",
                         "%1 is not a name but a system numerical attribute (SNA), and its value "
                         "will be used as a number\nIf a name is meant, choose another, such as %2.")
                         .arg(word)
                         .arg(word.left(digits) + '_' + word.mid(digits)));
        if (reference.kind != Kind::Block && !value->children.empty())
            silenced_.insert(&value->children.front());
    }

    /// Adds "Did you mean" if some candidate is near. Then the message takes it as its last argument.
    void warnOrSuggest(const Reference& reference, const std::vector<const Reference*>& candidates,
                       Message plain, Message suggesting, Severity plainSeverity = Severity::Warning) {
        const Reference* near = review_.nearest(reference.name, candidates);
        if (near == nullptr)
            return review_.report(plainSeverity, reference.span, std::move(plain));
        const QString meant = review_.spelling(*near);
        review_.warn(reference.span, std::move(suggesting).arg(meant),
                     Fix{reference.span, meant.toStdString()});
    }

    void checkLabel(const Reference& reference) {
        const QString word = review_.spelling(reference);
        if (reference.number) {
            if (*reference.number > review_.flow.size() && !silenced_.contains(reference.expression) &&
                !reference.statement->operand(0).isWord("FN")) {
                review_.warn(reference.span,
                             say("no-such-block", "there is no block %1: the last one is number %2\n"
                                                  "Put a label on the block that is meant, and use that.")
                                 .arg(word)
                                 .arg(review_.flow.size()));
            }
        } else if (!constants_.isLabel(reference.name) && !constants_.hasValue(reference.name) &&
                   !reference.name.startsWith('&')) {
            warnOrSuggest(reference, provided(Kind::Block).references,
                          say("undefined-label",
                              "the label %1 is not defined\nWrite it in front of the block that is meant.")
                              .arg(word),
                          say("undefined-label", "the label %1 is not defined\nDid you mean %2?").arg(word));
        }
    }

    void checkDefinition(const Reference& reference) {
        const Kind kind = reference.kind;
        const QString key = constants_.keyOf(reference);
        const bool mayBeDefinedByCommand = key == reference.name && constants_.hasValue(key);
        if (key.isEmpty() || mayBeDefinedByCommand || silenced_.contains(reference.expression) ||
            (kind == Kind::Storage && review_.rules.storagesNeedNoDefinition))
            return;
        const QString word = review_.spelling(reference);
        if (provided(kind).mayHave(key))
            return checkOrder(reference, key);
        // checkPairs has a better message for a LEAVE that closes a SEIZE or a QUEUE.
        if (reference.statement->verb == Verb::Leave && reference.role == Reference::Role::Operand)
            return;
        if (reference.number && review_.rules.namesNumberedByKind && !provided(kind).keys.isEmpty())
            return;
        warnOrSuggest(
            reference, provided(kind).references,
            say("undefined-entity", "no %2 statement defines %1\nAdd a line “%1 %2 …” before START.")
                .arg(word)
                .arg(definingVerbOf(kind)),
            say("undefined-entity", "no %2 statement defines %1\nDid you mean %3?")
                .arg(word)
                .arg(definingVerbOf(kind)));
    }

    void checkOrder(const Reference& reference, const QString& key) {
        const Statement* definition = constants_.definitionOf(reference.kind, key);
        if (definition == nullptr || lastStart_ == nullptr || definition < lastStart_ ||
            !reference.statement->info().isBlock() || review_.rules.definitionsMayFollowStart)
            return;
        review_.warn(definition->span, say("defined-too-late",
                                           "this %1 comes after START, so %2 is not defined during the run\n"
                                           "Move it above START.")
                                           .arg(definition->info().name)
                                           .arg(review_.spelling(reference)));
    }

    void checkParameter(const Reference& reference) {
        const QString key = constants_.keyOf(reference);
        if (review_.rules.typedCells || key.isEmpty() || provided(Kind::Parameter).mayHave(key) ||
            silenced_.contains(reference.expression) || !reference.statement->info().isBlock())
            return;
        const QString word = review_.spelling(reference);
        warnOrSuggest(
            reference, provided(Kind::Parameter).references,
            say("unset-parameter", "no block gives parameter %1 a value\nSet it with ASSIGN first.")
                .arg(word),
            say("unset-parameter", "no block gives parameter %1 a value\nDid you mean %2?").arg(word));
    }

    [[nodiscard]] bool namesEntity(const QString& name) const {
        return std::ranges::any_of(provided_, [&](const Provided& each) { return each.keys.contains(name); });
    }

    void checkValue(const Reference& reference) {
        const Verb verb = reference.statement->verb;
        const bool isNumber = reference.isTerm || verb == Verb::Advance || verb == Verb::Generate;
        const QString worldForm = worldFormOf(reference.name);
        const bool isCardAttribute = !worldForm.isEmpty() && !namesEntity(reference.name);
        if ((!isNumber && !isCardAttribute) || review_.rules.namesNumberedByKind ||
            !reference.expression->isName() || constants_.hasValue(reference.name) ||
            constants_.isLabel(reference.name) || !reference.statement->body.empty())
            return;
        const QString word = review_.spelling(reference);
        if (isCardAttribute) {
            return review_.warn(
                reference.span,
                say("name-without-value",
                    "%1 is an attribute of GPSS/H, but in %2 it is a name with no value\nWrite %3.")
                    .arg(word)
                    .arg(review_.rules.title)
                    .arg(worldForm),
                Fix{reference.span, worldForm.toStdString()});
        }
        for (const auto& [kind, prefix] : {std::pair{Kind::Function, "FN$"},
                                           {Kind::Variable, "V$"},
                                           {Kind::Savevalue, "X$"},
                                           {Kind::Parameter, "P$"}}) {
            if (provided(kind).keys.contains(reference.name)) {
                return review_.warn(
                    reference.span,
                    say("name-without-value", "the bare name %1 has no value\nDid you mean %2?")
                        .arg(word)
                        .arg(prefix + word),
                    Fix{reference.span, (prefix + word).toStdString()});
            }
        }
        // A model with no START is run by commands from elsewhere, which may set the name.
        warnOrSuggest(
            reference, provided(Kind::None).references,
            say("name-without-value", "the bare name %1 has no value\nGive it one with a line “%1 EQU …”.")
                .arg(word),
            say("name-without-value", "the bare name %1 has no value\nDid you mean %2?").arg(word),
            lastStart_ != nullptr ? Severity::Warning : Severity::Note);
    }

    Review& review_;
    const Constants& constants_;
    std::array<Provided, kKindCount + 1> provided_;
    QSet<const Expression*> silenced_;
    const Statement* lastStart_ = nullptr;
};

} // namespace

void checkNames(Review& review) {
    NameChecker checker(review);
    for (const Reference& reference : review.references)
        checker.check(reference);
}

} // namespace gpss
