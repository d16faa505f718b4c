#include "engine/model/declarations.h"

#include <algorithm>

namespace gpss {
namespace {

constexpr std::int64_t kUnlimited = INT64_MAX;

// clang-format off
/// The default limits. A limit on one type of cell comes before the limit on the whole kind of entity.
constexpr std::array<Allocation, 16> kDefaultAllocations{{
    {"XAC", Kind::None, Cell::Default, 100},          {"FAC", Kind::Facility, Cell::Default, 20},
    {"STO", Kind::Storage, Cell::Default, 20},        {"QUE", Kind::Queue, Cell::Default, 35},
    {"LOG", Kind::Switch, Cell::Default, 100},        {"TAB", Kind::Table, Cell::Default, 15},
    {"FUN", Kind::Function, Cell::Default, 20},       {"BVR", Kind::Variable, Cell::Byte, kUnlimited},
    {"VAR", Kind::Variable, Cell::Default, 20},       {"HSV", Kind::Savevalue, Cell::Half, 20},
    {"FSV", Kind::Savevalue, Cell::Default, 100},     {"CHA", Kind::UserChain, Cell::Default, kUnlimited},
    {"GRP", Kind::Group, Cell::Default, kUnlimited},  {"HMS", Kind::Matrix, Cell::Half, kUnlimited},
    {"FMS", Kind::Matrix, Cell::Default, kUnlimited}, {"BLO", Kind::Block, Cell::Default, kUnlimited},
}};

constexpr std::array<std::pair<std::string_view, Kind>, 11> kEquatedKinds{{
    {"F", Kind::Facility}, {"S", Kind::Storage}, {"Q", Kind::Queue}, {"T", Kind::Table}, {"L LS LG", Kind::Switch},
    {"X XF XH XB XL H", Kind::Savevalue}, {"M Y MX MH MB ML", Kind::Matrix}, {"C CH", Kind::UserChain},
    {"Z FN", Kind::Function}, {"V B BV", Kind::Variable}, {"P PH PF PB PL", Kind::Parameter},
}};
// clang-format on

NameInfo& declared(Scope& scope, const QString& name, const Span& span) {
    const std::uint32_t position = scope.intern(name, span);
    return scope.edit().names[position];
}

void declareEquate(Scope& scope, const Statement& statement) {
    if (const NameInfo* known = scope.find(statement.label.text); known == nullptr || !known->isEquated)
        declared(scope, statement.label.text, statement.label.span).isEquated = true;
    std::set<Kind> kinds;
    for (std::size_t index = 1; index < statement.operands.size(); ++index) {
        const Expression& word = statement.operand(index);
        const auto found = std::ranges::find_if(
            kEquatedKinds, [&](const auto& each) { return listed(word.text.toStdString(), each.first); });
        const Kind kind = found == kEquatedKinds.end() ? Kind::Group : found->second;
        kinds.insert(kind);
        const bool hasCells = kind == Kind::Savevalue || kind == Kind::Matrix || kind == Kind::Parameter;
        const Cell cell = ExpressionCompiler(scope).cellOf(kind, hasCells ? cellNamed(word) : Cell::Default);
        scope.noteNumber(
            kind, cell,
            static_cast<std::int64_t>(std::clamp<double>(statement.operand(0).number, 0, INT32_MAX)));
    }
    if (!kinds.empty())
        scope.restrictEquate(statement.label.text, std::move(kinds));
}

void declareAmpervariables(Scope& scope, const Statement& statement) {
    for (const Operand& operand : statement.operands) {
        NameInfo& name = declared(scope, operand.value.text, operand.span);
        if (name.cell != Cell::Default)
            scope.error(operand.span, say("declared-twice", "%1 is defined twice.").arg(name.text));
        name.cell = statement.verb == Verb::Integer ? Cell::Full : Cell::Float;
        name.holdsText = statement.verb == Verb::Char || statement.verb == Verb::Vchar;
        name.isArray = operand.value.form == Expression::Form::Element;
    }
}

} // namespace

void declareBlocks(Scope& scope, Statements blocks) {
    int number = 0;
    for (const Statement* block : blocks) {
        ++number;
        if (block->label.text.isEmpty())
            continue;
        NameInfo& name = declared(scope, block->label.text, block->label.span);
        if (name.block == 0) {
            name.block = number;
            continue;
        }
        scope.error(block->label.span,
                    say("duplicate-label",
                        "The label %1 is already on line %2.\nEach block needs a label of its own.")
                        .arg(name.text)
                        .arg(blocks[static_cast<std::size_t>(name.block) - 1]->span.line));
    }
    scope.edit().blockCount = number;
}

void declareNames(Scope& scope, Statements statements) {
    for (const Statement* statement : statements) {
        switch (statement->verb) {
        case Verb::Procedure:
        case Verb::Experiment: {
            NameInfo& name = declared(scope, statement->label.text, statement->label.span);
            name.argumentCount =
                statement->isBroken ? NameInfo::kAnyCount : static_cast<int>(statement->operands.size());
            name.isExperiment = statement->verb == Verb::Experiment;
            break;
        }
        case Verb::Equ: declareEquate(scope, *statement); break;
        case Verb::Integer:
        case Verb::Real:
        case Verb::Char:
        case Verb::Vchar: declareAmpervariables(scope, *statement); break;
        case Verb::Filedef:
            scope.edit().filePaths[statement->label.text.toStdString()] =
                statement->operand(0).text.toStdString();
            break;
        default: break;
        }
    }
}

void declareParameters(Scope& scope, Statements blocks, Program& program) {
    constexpr std::int64_t kUsualCount = 12;
    auto& counts = program.parameterCounts;
    const auto raise = [&](Cell cell, double count) {
        std::int64_t& old = counts[static_cast<std::size_t>(cell)];
        old = std::max(old, static_cast<std::int64_t>(std::clamp<double>(count, 1, INT32_MAX)));
    };
    bool hasFullwords = false;
    for (const Statement* block : blocks) {
        if (block->verb != Verb::Generate && block->verb != Verb::Split)
            continue;
        const std::size_t first = block->verb == Verb::Generate ? 5 : 3;
        if (block->verb == Verb::Generate && block->operand(first).isEmpty())
            raise(Cell::Default, kUsualCount);
        for (std::size_t index = first; index < block->operands.size(); ++index) {
            const Expression& count = block->operand(index);
            hasFullwords |= count.isWord("F");
            if (count.isAttribute(Sna::P) && !count.children.empty())
                raise(count.cell,
                      count.children.front().isNumber() ? count.children.front().number : INT32_MAX);
            else if (count.isNumber())
                raise(Cell::Default, count.number);
        }
    }

    // A plain P is of the one type that the model declares, or else a halfword.
    Cell plain = hasFullwords ? Cell::Full : Cell::Half;
    if (const auto isUsed = [](std::int64_t count) { return count != 0; };
        counts[0] == 0 && std::ranges::count_if(counts, isUsed) == 1)
        plain = static_cast<Cell>(std::ranges::find_if(counts, isUsed) - counts.begin());
    if (counts[0] != 0)
        raise(plain, static_cast<double>(counts[0]));
    std::ranges::replace(counts, 0, kUsualCount);
    scope.edit().parameterCell = plain;
}

void declareAllocations(Scope& scope, Statements statements, Program& program) {
    std::vector<Allocation>& all = program.allocations;
    all.assign(kDefaultAllocations.begin(), kDefaultAllocations.end());
    const auto limitOf = [&](std::string_view word) {
        return std::ranges::find(all, word, &Allocation::word);
    };
    for (const Statement* statement : statements) {
        for (std::size_t index = 0; statement->verb == Verb::Reallocate && index < statement->operands.size();
             index += 2) {
            const std::string word = statement->operand(index).text.toStdString();
            const auto limit = static_cast<std::int64_t>(
                std::clamp<double>(statement->operand(index + 1).number, 0, INT32_MAX));
            if (const auto found = limitOf(word); found != all.end())
                found->limit = limit;
            // Some course notes raise the limit on variables with HSV, so it raises that limit too.
            if (word == "HSV")
                limitOf("VAR")->limit = std::max(limitOf("VAR")->limit, limit);
        }
    }
    if (const int count = scope.symbols().blockCount; count > limitOf("BLO")->limit) {
        scope.error(statements.front()->span,
                    say("entity-limit", "%1 number %2 exceeds the limit %3, which is %4.\nPut this line at "
                                        "the top of the model: REALLOCATE %3,%2")
                        .arg("BLOCK")
                        .arg(count)
                        .arg("BLO")
                        .arg(limitOf("BLO")->limit));
    }
}

} // namespace gpss
