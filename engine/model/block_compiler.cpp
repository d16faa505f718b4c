#include "engine/model/statement_compiler.h"

#include "engine/language/statement_text.h"
#include "engine/language/words.h"

#include <algorithm>
#include <cmath>

namespace gpss {
namespace {

using Arithmetic = ExpressionCompiler::Arithmetic;

bool readsParameter(const Expr& expr) {
    return expr.op == Op::Parameter || std::ranges::any_of(expr.arguments, readsParameter);
}

bool isSameForAll(const Expr& expr) {
    return expr.isEmpty() || expr.op == Op::Constant || (expr.op == Op::Entity && expr.binding != 0);
}

class BlockCompiler {
public:
    BlockCompiler(Scope& scope, const Statement& statement, int number)
        : scope_(scope), statement_(statement), expressions_(scope), block_(outlineOf(statement)) {
        expressions_.setBlock(number);
    }

    Instruction compile() {
        const Verb verb = statement_.verb;
        if (verb == Verb::Bputpic || verb == Verb::Bgetlist) {
            compileListOperands(scope_, statement_, block_);
        } else if (verb == Verb::Blet) {
            block_.operands =
                listOf(expressions_.target(statement_.operand(0)), expressions_.term(statement_.operand(1)));
        } else {
            const std::size_t count = std::max(statement_.info().operands.size(), statement_.operands.size());
            block_.operands.reserve(count);
            for (std::size_t index = 0; index < count; ++index)
                block_.operands.push_back(operand(index));
        }
        if (verb == Verb::Generate || verb == Verb::Advance)
            finishTime();
        if (verb == Verb::Displace && !scope_.symbols().findsTransactions)
            scope_.edit().findsTransactions = true;
        block_.isFixed = std::ranges::all_of(
            std::span(block_.operands).first(std::min<std::size_t>(2, block_.operands.size())),
            [](const Expr& each) { return isSameForAll(each) || each.op == Op::Keyword; });
        return std::move(block_);
    }

private:
    /// The type (halfword, fullword and so on) that the block's last operand gives to the cell named by
    /// operand A.
    [[nodiscard]] Cell typeOfCell() const {
        const Verb verb = statement_.verb;
        const std::size_t last = statement_.operands.size() - 1;
        const bool mayHaveType = verb == Verb::Assign || verb == Verb::Savevalue || verb == Verb::Msavevalue;
        return mayHaveType && scope_.rules().typedCells && statement_.operands.size() > 2 &&
                       statement_.isKeyword(last)
                   ? cellNamed(statement_.operand(last))
                   : Cell::Default;
    }

    Expr operand(std::size_t index) {
        const Expression& written = statement_.operand(index);
        switch (statement_.verb) {
        case Verb::Generate:
        case Verb::Advance: return timeOperand(index);
        case Verb::Count:
        case Verb::Select:
            if (index == 4)
                return searchedClass();
            if (index == 1 || index == 2)
                return searchBound(index);
            break;
        case Verb::Transfer:
            // GPSS World takes a written 0 for an omitted share, so it draws no random number.
            if (index == 0 && written.isNumber() && written.number == 0 && !written.parenthesised &&
                !scope_.rules().drawsForZeroShare)
                return {};
            if (index == 1 && statement_.isKeyword(0) && statement_.kindOfOperand(1) != Kind::Block)
                return transferBase();
            break;
        case Verb::Print: return index == 2 ? printed() : expressions_.datum(written);
        case Verb::Integration: return index == 0 ? expressions_.target(written) : keywordOf(written);
        case Verb::Split:
            if (index > 2)
                return {};
            break;
        case Verb::Assign:
            if (statement_.isKeyword(index))
                return {};
            break;
        default: break;
        }
        if (statement_.isKeyword(index))
            return keywordOf(written);
        if (const Kind kind = statement_.kindOfOperand(index); kind != Kind::None)
            return expressions_.reference(kind, written, index == 0 ? typeOfCell() : Cell::Default);
        return passesValueOn(index) ? expressions_.datum(written) : expressions_.term(written);
    }

    /// Whether a bare name may stand for an entity in this operand.
    [[nodiscard]] bool passesValueOn(std::size_t index) const {
        switch (statement_.verb) {
        case Verb::Terminate:
        case Verb::Priority:
        case Verb::Enter:
        case Verb::Leave:
        case Verb::Queue:
        case Verb::Depart:
        case Verb::Tabulate:
        case Verb::Split:
        case Verb::Assemble:
        case Verb::Gather:
        case Verb::Transfer: return false;
        case Verb::Msavevalue: return index == 3;
        default: return true;
        }
    }

    Expr timeOperand(std::size_t index) {
        const Expression& written = statement_.operand(index);
        constexpr std::size_t kFirstParameterCount = 5;
        if (index >= kFirstParameterCount)
            return {};
        if (index == 1 && written.isAttribute(Sna::Fn) && !written.parenthesised &&
            !written.children.empty()) {
            block_.timing = Instruction::Timing::Modified;
            return expressions_.attribute(written);
        }
        if (index == 1 && !written.isEmpty())
            block_.timing = Instruction::Timing::Spread;
        if (scope_.rules().integerClock && index <= 2 && written.isNumber() &&
            written.number != std::trunc(written.number)) {
            scope_.error(statement_.operands[index].span,
                         say("fractional-time",
                             "The clock of %1 is an integer, so a time cannot be %2.\n"
                             "Use a smaller unit of time, or a real clock: ;@dialect world")
                             .arg(scope_.rules().title)
                             .arg(written.number));
        }
        return expressions_.term(written);
    }

    void finishTime() {
        block_.draws = statement_.draws;
        for (std::size_t index = 0; statement_.verb == Verb::Generate && index < statement_.operands.size();
             ++index) {
            if (readsParameter(block_.operands[index])) {
                scope_.error(statement_.operands[index].span,
                             say("parameter-in-generate",
                                 "GENERATE cannot read a parameter: its transaction does "
                                 "not exist yet.\nUse a savevalue or an EQU name."));
            }
        }
    }

    Expr searchedClass() {
        const Expression& written = statement_.operand(4);
        if (const Kind kind = infoOf(statement_.condition).kind; kind != Kind::None)
            return {.op = Op::Entity, .kind = kind};
        return written.form == Expression::Form::Attribute ? expressions_.attribute(written) : Expr{};
    }

    Expr searchBound(std::size_t index) {
        const Expr searched = searchedClass();
        if (searched.kind == Kind::None || statement_.operand(index).isEmpty())
            return expressions_.datum(statement_.operand(index));
        return std::move(expressions_.reference(searched.kind, statement_.operand(index), searched.cell)
                             .arguments.front());
    }

    /// The function or parameter whose value TRANSFER FN or P goes to.
    Expr transferBase() {
        const Kind kind = statement_.kindOfOperand(1);
        Expr base = expressions_.reference(kind, statement_.operand(1), cellNamed(statement_.operand(0)));
        if (kind == Kind::Function && !base.isEmpty())
            base.op = Op::Function;
        return base;
    }

    [[nodiscard]] Expr printed() const {
        const Expression& word = statement_.operand(2);
        constexpr std::array<std::pair<std::string_view, Kind>, 9> kKinds{{{"MX MH MB ML", Kind::Matrix},
                                                                           {"F", Kind::Facility},
                                                                           {"S", Kind::Storage},
                                                                           {"Q", Kind::Queue},
                                                                           {"T", Kind::Table},
                                                                           {"U CHA", Kind::UserChain},
                                                                           {"LG", Kind::Switch},
                                                                           {"B N W", Kind::Block},
                                                                           {"C MOV FUT", Kind::None}}};
        Expr result = keywordOf(word);
        const auto found = std::ranges::find_if(
            kKinds, [&](const auto& each) { return listed(word.text.toStdString(), each.first); });
        result.kind = found == kKinds.end() ? Kind::Savevalue : found->second;
        return result;
    }

    Scope& scope_;
    const Statement& statement_;
    ExpressionCompiler expressions_;
    Instruction block_;
};

} // namespace

Instruction outlineOf(const Statement& statement) {
    return {.verb = statement.verb,
            .condition = statement.condition,
            .suffix = statement.operands.empty() ? char{} : statement.operands.front().suffix,
            .span = statement.span,
            .label = statement.label.text.toStdString(),
            .text = statementTextOf(statement).toStdString()};
}

Expr keywordOf(const Expression& word) {
    constexpr std::array kWords{"BOTH", "ALL",  "PICK", "FN",          "P",  "SBR", "SIM", "FIFO",
                                "LIFO", "BACK", "PR",   "RE",          "CO", "BU",  "ON",  "OFF",
                                "NP",   "IA",   "RT",   "UNSPECIFIED", "C",  "MOV", "FUT", "CHA"};
    static_assert(kWords.size() == static_cast<std::size_t>(Keyword::Other));
    if (word.isEmpty())
        return {};
    if (word.text.startsWith(u'P') && cellNamed(word) != Cell::Default)
        return Expr::of(Keyword::P);
    return Expr::of(static_cast<Keyword>(
        std::ranges::find_if(kWords, [&](const char* each) { return word.isWord(each); }) - kWords.begin()));
}

Cell cellNamed(const Expression& word) {
    const std::string text = word.text.toStdString();
    if (listed(text, "X F XF MX PF"))
        return Cell::Full;
    if (listed(text, "H XH MH PH"))
        return Cell::Half;
    if (listed(text, "XB MB PB"))
        return Cell::Byte;
    return listed(text, "XL ML PL") ? Cell::Float : Cell::Default;
}

void compileListOperands(Scope& scope, const Statement& statement, Instruction& instruction) {
    ExpressionCompiler expressions(scope, nullptr, Arithmetic::Usual);
    const std::string file = statement.operand(0).text.toStdString();
    const auto path = scope.symbols().filePaths.find(file);
    instruction.operands.push_back(
        {.op = Op::Text, .text = path == scope.symbols().filePaths.end() ? file : path->second});
    instruction.operands.push_back(statement.info().isBlock()
                                       ? expressions.reference(Kind::Block, statement.operand(1))
                                       : keywordOf(statement.operand(1)));
    const bool reads = statement.verb == Verb::Getlist || statement.verb == Verb::Bgetlist;
    for (std::size_t index = 2; index < statement.operands.size(); ++index) {
        const Expression& item = statement.operand(index);
        instruction.operands.push_back(reads ? expressions.target(item) : expressions.term(item));
    }
    for (const QString& line : statement.picture)
        instruction.picture.push_back(line.toStdString());
}

Instruction compileBlock(Scope& scope, const Statement& statement, int number) {
    return BlockCompiler(scope, statement, number).compile();
}

} // namespace gpss
