#pragma once

#include "engine/language/syntax.h"

#include <QStringList>

#include <map>
#include <vector>

namespace gpss {

/// One place where a model names an entity, a block or a value. Its pointers lead into the ParsedModel, which
/// must outlive it.
struct Reference {
    enum class Role : std::uint8_t {
        Definition, ///< a label or a declaration
        Assignment, ///< the target of INITIAL, LET or a PLUS assignment
        Operand,    ///< an operand that names it: `SEIZE Desk`
        Attribute,  ///< read through an SNA: `F$Desk`
        Value,      ///< a bare name in an expression
    };

    Kind kind = Kind::None;
    Role role = Role::Value;
    QString name;              ///< empty if it is given by number, or computed
    std::optional<int> number; ///< if it is given by number
    Span span;
    const Statement* statement = nullptr;
    const Expression* expression = nullptr; ///< null for a label
    bool isLocal = false;                   ///< to the procedure that `statement` defines
    bool isTerm = false;                    ///< a side of an arithmetic operator, or a call's argument

    [[nodiscard]] bool isComputed() const { return name.isEmpty() && !number; }
    [[nodiscard]] bool givesValue() const { return role == Role::Definition || role == Role::Assignment; }
};

/// In the order of the text.
std::vector<Reference> referencesOf(const ParsedModel& model);

/// The entities that a model names, each by its word: its name in upper case, or its number in digits.
/// Names that stand for plain values are under Kind::None.
class NamedEntities {
public:
    explicit NamedEntities(const std::vector<Reference>& references);

    /// In alphabetical order.
    [[nodiscard]] QStringList wordsOf(Kind kind) const;
    /// The entity's definition, or else the first block that works on it, or else its first mention.
    /// An empty word stands for the entities whose numbers are computed. Null if the model has no such
    /// entity.
    [[nodiscard]] const Span* placeOf(Kind kind, const QString& word) const;
    /// The same for a name, whatever it stands for.
    [[nodiscard]] const Span* placeOf(const QString& name) const;

private:
    struct Mention {
        int rank = 0; ///< the lowest wins
        Span span;
    };

    std::array<std::map<QString, Mention>, kKindCount + 1> byKind_;
    std::map<QString, Mention> byName_;
};

/// The name or the digits that an operand consists of, or else an empty string.
QString entityWord(const Expression& operand);
/// `QT$LINE` or `QT1`.
QString attributeText(const QString& attribute, const QString& entity);

/// Gives back the letters of a model as they were typed; the syntax tree has only upper case.
class TypedText {
public:
    explicit TypedText(const ParsedModel& model);

    /// `name` as it is typed at `span`, or an empty string if it is not there, as after a macro.
    [[nodiscard]] QString nameAt(const Span& span, const QString& name) const;
    /// The same, but `name` itself if it is not there.
    [[nodiscard]] QString spellingOf(const Span& span, const QString& name) const;
    [[nodiscard]] QString at(const Span& span) const;
    /// A line of the model's own file, counted from 1.
    [[nodiscard]] QStringView line(int number) const { return lines_.front().value(number - 1); }

private:
    std::vector<QList<QStringView>> lines_;
};

} // namespace gpss
