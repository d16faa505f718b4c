#pragma once

// Where an experiment's model, commands and measures read and change the values that a run keeps.

#include "engine/experiment/experiment.h"
#include "engine/language/syntax.h"

#include <algorithm>
#include <map>
#include <set>

namespace gpss {

/// Something that holds a value: a savevalue, a matrix, a storage, a variable, a function, or a name.
struct Holder {
    Kind kind = Kind::None; ///< None for a name
    QString name;           ///< in upper case, or digits; empty if the run computes which one it is

    friend bool operator==(const Holder&, const Holder&) = default;
    friend bool operator<(const Holder& a, const Holder& b) {
        return std::tie(a.kind, a.name) < std::tie(b.kind, b.name);
    }
};

struct Access {
    enum class Type : std::uint8_t {
        Read,
        Define, ///< by EQU, INITIAL, STORAGE, VARIABLE and the like
        Set,    ///< to a value that owes nothing to the old one
        Add,
        Change, ///< in any other way, such as by subtracting
    };

    Type type = Type::Read;
    Holder holder;
    const Statement* statement = nullptr; ///< null for a measure
    Span span;
    const Expression* value = nullptr; ///< what is stored or added, if it is written in the text
    std::optional<Holder> feeds;       ///< of a Read: where the statement stores what it computes
    bool isDivisor = false;

    [[nodiscard]] bool isWrite() const { return type != Type::Read && type != Type::Define; }
};

class ValueFlow {
public:
    ValueFlow(const ParsedModel& model, const Experiment& experiment);
    ValueFlow(const ValueFlow&) = delete;
    ValueFlow& operator=(const ValueFlow&) = delete;

    [[nodiscard]] Dialect dialect() const { return model_.dialect; }
    /// The model's, and then the experiment's commands.
    [[nodiscard]] const std::vector<Statement>& statements() const { return statements_; }
    /// By the name that the text gives, or by the number if an EQU numbers it.
    [[nodiscard]] const std::map<Holder, std::vector<Access>>& accesses() const { return accesses_; }
    /// Those of `holder` itself, and those that may reach it by a computed number.
    [[nodiscard]] std::vector<Access> accessesOf(const Holder& holder) const;
    [[nodiscard]] Holder holderNamed(Kind kind, const QString& name) const;
    /// What an expression that is only a name, `X$Name` or `V$Name` stands for.
    [[nodiscard]] std::optional<Holder> holderOf(const Expression& expression) const;
    /// What a measure reads, also through the variables that it names.
    [[nodiscard]] std::set<Holder> readBy(const QString& measure) const;
    /// The expression of the variable that `expression` only names, if it has one definition; else null.
    [[nodiscard]] const Expression* formulaOf(const Expression& expression) const;
    /// Whether a command below the last START makes the access.
    [[nodiscard]] bool isAfterRuns(const Access& access) const;
    /// Whether a command above the first START makes it.
    [[nodiscard]] bool isBeforeRuns(const Access& access) const;
    /// The place of a string that holds `word`, if PLUS may perform strings as commands.
    [[nodiscard]] std::optional<Span> commandStringWith(const QString& word) const;
    /// Whether some commands are made while the model runs, so that their text is not known.
    [[nodiscard]] bool hasUnknownCommands() const { return performsStrings_; }
    /// The GENERATE or other block before `block` from which a transaction comes to it with no delay.
    [[nodiscard]] const Statement* startOfInstant(const Statement& block) const;
    /// Such as `bank.gps, line 4` or `the command "CLEAR"`.
    [[nodiscard]] QString placeOf(const Span& span) const;

private:
    const ParsedModel& model_;
    QStringList commands_;
    std::vector<Statement> statements_;
    std::set<QString> equated_;
    std::set<QString> varying_;          ///< the equated names that have no one fixed number
    std::map<QString, QString> numbers_; ///< of the names that one EQU gives a number
    std::map<Holder, std::vector<Access>> accesses_;
    std::map<QString, std::set<Holder>> measured_;
    std::set<Holder> lastMeasure_; ///< what the measure that is being read has named so far
    std::vector<const Expression*> strings_;
    bool performsStrings_ = false;
    std::map<QString, const Expression*> formulas_; ///< of the variables; null for one defined twice
    const Statement* firstStart_ = nullptr;
    const Statement* lastStart_ = nullptr;

    void readStatement(const Statement& statement);
    void noteOtherWrites(const Statement& statement);
    void readPlus(const std::vector<PlusStatement>& body, const Statement& procedure,
                  std::set<QString>& locals);
    void store(const Holder& target, char suffix, const Expression& written, Access place);
    void read(const Expression& expression, Kind kind, Access place);
    void note(Access access);
};

} // namespace gpss
