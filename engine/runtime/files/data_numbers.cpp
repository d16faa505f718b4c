#include "engine/runtime/files/data_numbers.h"

#include "engine/runtime/state/strings.h"

namespace gpss::runtime {
namespace {

/// A line that READ gives is both a string and a number, and the run cannot tell which of the two the model
/// uses. So this class searches the model's text for the uses. A model that treats its lines as text then
/// gets no warning about numbers.
class LineUseFinder {
public:
    /// `parameter` is operand A of the READ, or null for the procedure.
    explicit LineUseFinder(const Expr* parameter) : parameter_(parameter) {}

    LineUse find(const Program& program) {
        for (const Instruction& block : program.blocks)
            visit(block);
        for (const auto& command : program.script->commands)
            visit(*command);
        if (parameter_ == nullptr)
            use_.asNumber = !use_.isCut();
        return use_;
    }

    [[nodiscard]] bool namesParameter(const Expr& expr) const {
        if (parameter_ == nullptr || expr.op != Op::Parameter)
            return false;
        const Expr& wanted = parameter_->arguments[0];
        const Expr& found = expr.arguments[0];
        if (!wanted.arguments.empty() || !found.arguments.empty())
            return true; // A computed number may be any.
        return (wanted.op == Op::Constant) == (found.op == Op::Constant) && wanted.index == found.index &&
               wanted.constant.number == found.constant.number;
    }

private:
    void visit(const Instruction& instruction) {
        const Verb verb = instruction.verb;
        const bool beginsWithText = verb == Verb::Read || verb == Verb::Write || verb == Verb::Open ||
                                    verb == Verb::Assign || verb == Verb::Close;
        for (const Expr& operand : instruction.operands)
            visit(operand, beginsWithText && &operand == instruction.operands.data());
        if (instruction.function) {
            visit(instruction.function->argument, false);
            for (const Expr& y : instruction.function->ys)
                visit(y, false);
        }
        if (instruction.procedure) {
            for (const PlusStep& step : instruction.procedure->steps)
                visit(step.value, false);
        }
    }

    void visit(const Expr& expr, bool isText) {
        use_.asNumber = use_.asNumber || (!isText && namesParameter(expr));
        const bool takesText = expr.op == Op::Library && noteCall(expr, isText);
        for (const Expr& argument : expr.arguments)
            visit(argument, takesText);
    }

    /// Returns whether the procedure takes its arguments as text.
    bool noteCall(const Expr& call, bool isText) {
        switch (static_cast<Library>(call.index)) {
        case Library::Word: {
            constexpr double kManyWords = 1000;
            const Expr& number = call.arguments[1];
            const double most =
                number.op == Op::Constant ? std::clamp(number.constant.number, 1.0, kManyWords) : 2;
            use_.mostWords = std::max(use_.mostWords, static_cast<std::size_t>(most));
            return true;
        }
        case Library::Find:
        case Library::Left:
        case Library::Right:
        case Library::Substring: use_.isCutInside = true; return true;
        case Library::Length:
        case Library::StringCompare: use_.isCompared = true; return true;
        case Library::Trim: return isText;
        case Library::Catenate:
        case Library::PolyCatenate:
        case Library::Align:
        case Library::Place:
        case Library::Lowercase:
        case Library::Uppercase:
        case Library::Open:
        case Library::Write: return true;
        default: return false;
        }
    }

    const Expr* parameter_;
    LineUse use_;
};

LineUse findLineUse(const State& s, int block) {
    if (block == 0 || block > s.blockCount())
        return LineUseFinder(nullptr).find(*s.program);
    LineUseFinder finder(s.blocks[block].instruction->operands.data());
    const BlockState& next = s.blocks[block + 1];
    // A line is skipped by reading the next one into the same parameter.
    if (block < s.blockCount() && next.verb == Verb::Read && finder.namesParameter(next.operands[0]))
        return {};
    return finder.find(*s.program);
}

/// Warns of a column that has no number in the line last read, though it has in the lines around.
void warnOfNoNumber(State& s, OpenFile& file, const std::vector<Field>& fields, std::size_t column,
                    const LineUse& use) {
    // A model that compares its lines expects blank ones, or a word that ends the data.
    const bool isExpected = use.isCompared && (file.position > 1 || fields.empty());
    if (isExpected || file.textColumns.contains(column) || hasWarnedOfFile(s, file.name, "not-a-number"))
        return;
    if (!standsAmongNumbers(file, column, std::max<std::size_t>(use.mostWords, 1))) {
        file.textColumns.insert(column);
        return;
    }
    Message message =
        fields.empty()
            ? say("not-a-number",
                  "%1, line %2: the line is empty, so it counts as 0.\nDelete it from the file.")
                  .arg(file.name)
                  .arg(file.position)
            : say("not-a-number", "%1, line %2: there is no number in column %3, so it counts as 0.\n"
                                  "Put a number there or, if this is a title row, skip it with SEEK.")
                  .arg(file.name)
                  .arg(file.position)
                  .arg(column + 1);
    warnOfFile(s, file.name, std::move(message));
}

} // namespace

void warnOfSpelling(State& s, const OpenFile& file, const Field& field) {
    if (field.type != Field::Type::DecimalComma && field.type != Field::Type::Partial)
        return;
    Message message =
        field.type == Field::Type::DecimalComma
            ? say("decimal-comma",
                  "%1, line %2: \"%3\" is taken to have a decimal comma, and is read as %4.\n"
                  "Write numbers with a point, and with nothing between their thousands.")
            : say("partial-number", "%1, line %2: \"%3\" is not a plain number, and is read as %4.\n"
                                    "Save dates, times, percentages and money as plain numbers.");
    warnOfFile(s, file.name,
               std::move(message).arg(file.name).arg(file.position).arg(field.text).arg(field.number));
}

void warnOfUnusedNumbers(State& s, const OpenFile& file, std::size_t used) {
    warnOfFile(s, file.name,
               say("unused-numbers",
                   "%1, line %2: the model takes no value after number %3, but the line has more.\n"
                   "Read them too, with Word or a longer list, or remove them from the file.")
                   .arg(file.name)
                   .arg(file.position)
                   .arg(used));
}

bool standsAmongNumbers(const OpenFile& file, std::size_t column, std::size_t columns) {
    constexpr std::size_t kLinesAround = 6;
    const std::size_t end = std::min(file.position + kLinesAround, file.content.size());
    for (std::size_t index = file.position - std::min(file.position, kLinesAround); index < end; ++index) {
        const std::vector<Field> fields = splitRow(file.content.line(index), columns);
        if (column < fields.size() && fields[column].hasNumber())
            return true;
    }
    return false;
}

Value valueOfLine(State& s, OpenFile& file, std::string line, int block) {
    if (file.name.empty())
        return makeString(s, std::move(line));
    if (!s.files.lineUses.contains(block))
        s.files.lineUses[block] = findLineUse(s, block);
    const LineUse use = s.files.lineUses[block];
    const std::vector<Field> fields = splitRow(line, std::max<std::size_t>(use.mostWords, 1));
    const bool hasNumber = !fields.empty() && fields[0].hasNumber();

    const std::size_t columns = std::max<std::size_t>(use.mostWords, use.asNumber ? 1 : 0);
    for (std::size_t column = 0; column < columns; ++column) {
        if (column >= fields.size() || !fields[column].hasNumber())
            warnOfNoNumber(s, file, fields, column, use);
    }
    // Word with a computed number may take any column.
    for (std::size_t column = 0; column < std::min(columns > 1 ? fields.size() : columns, fields.size());
         ++column) {
        // A model that cuts its lines may well take a date or a time apart.
        if (!use.isCutInside || fields[column].type == Field::Type::DecimalComma)
            warnOfSpelling(s, file, fields[column]);
    }
    if (use.asNumber && !use.isCut() && hasNumber && fields.size() > 1 && fields[1].isNumber())
        warnOfUnusedNumbers(s, file, 1);

    Value value = makeString(s, std::move(line));
    if (hasNumber)
        value.number = fields[0].number;
    return value;
}

std::optional<Value> wordOfRow(State& s, const std::string& line, const std::string& plainWord,
                               std::int64_t number) {
    std::size_t wanted = 0;
    for (const auto& [block, use] : s.files.lineUses)
        wanted = std::max(wanted, use.mostWords);
    if (wanted == 0 || number < 1)
        return std::nullopt;
    Field field = readField(plainWord);
    if (isSpreadsheetRow(line)) {
        const std::vector<Field> fields = splitRow(line, wanted);
        field = number <= std::ssize(fields) ? fields[static_cast<std::size_t>(number) - 1] : Field();
    }
    Value value = makeString(s, std::move(field.text));
    value.number = field.number;
    return value;
}

} // namespace gpss::runtime
