#include "ui/diagram/flow.h"

#include "engine/language/fields.h"
#include "engine/language/syntax.h"
#include "engine/source/number_text.h"

#include <QCoreApplication>
#include <QHash>

#include <algorithm>
#include <cmath>

namespace gpss::ui {
namespace {

/// More targets than this are shown as one computed address.
constexpr int kMostTargets = 12;

QString withoutDecoration(QStringView comment) {
    const auto isDecoration = [](QChar c) { return c.isSpace() || QStringView(u";*-=_#/~").contains(c); };
    while (!comment.isEmpty() && isDecoration(comment.front()))
        comment = comment.mid(1);
    while (!comment.isEmpty() && isDecoration(comment.back()))
        comment.chop(1);
    return comment.toString().simplified();
}

class FlowReader {
    Q_DECLARE_TR_FUNCTIONS(FlowReader)

public:
    explicit FlowReader(const ParsedModel& model) : model_(model), blocks_(model.blocks()) {
        if (!model.files.empty())
            lines_ = QStringView(model.files.front().text).split(u'\n');
        for (const Statement& statement : model.statements) {
            const QString& name = statement.label.text;
            if (name.isEmpty())
                continue;
            if (statement.blockNumber > 0)
                labels_.insert(name, statement.blockNumber);
            else if (statement.verb == Verb::Equ && statement.operand(0).isNumber())
                constants_.insert(name, statement.operand(0).number);
            else if (statement.verb == Verb::Function)
                functions_.insert(name, &statement);
        }
    }

    Flow read() const {
        Flow flow;
        flow.reserve(blocks_.size());
        for (const Statement* statement : blocks_) {
            FlowBlock& block = flow.emplace_back();
            block.number = static_cast<int>(flow.size());
            describe(*statement, block);
            addWaysOut(*statement, block);
        }
        // Nothing may enter a GENERATE, so no arrow leads there.
        for (std::size_t i = 0; i < flow.size(); ++i)
            if (i + 1 == flow.size() || flow[i + 1].verb == Verb::Generate)
                flow[i].goesOn = false;
        return flow;
    }

private:
    void describe(const Statement& statement, FlowBlock& block) const {
        block.verb = statement.verb;
        block.condition = statement.condition;
        block.span = statement.span;
        block.lastLine = std::max(statement.lastLine, statement.span.line);
        block.label = typedLabel(statement);
        block.comment = withoutDecoration(statement.comment);
        for (const Operand& operand : statement.operands) {
            const bool lacksSuffix = operand.suffix != 0 && !operand.text.endsWith(QChar(operand.suffix));
            block.operands.append(lacksSuffix ? operand.text + QChar(operand.suffix) : operand.text);
        }
        while (!block.operands.isEmpty() && block.operands.last().isEmpty())
            block.operands.removeLast();
        if (statement.verb == Verb::Generate)
            block.heading = headingAbove(statement.span);

        const Kind kind = statement.operands.empty() ? Kind::None : statement.kindOfOperand(0);
        const Expression& entity = statement.operand(0);
        if (kind != Kind::Facility && kind != Kind::Storage && kind != Kind::Queue && kind != Kind::UserChain)
            return;
        if (entity.isName())
            block.entity = {kind, entity.text, wholeNumber(constants_.value(entity.text))};
        else if (entity.isNumber())
            block.entity = {kind, {}, wholeNumber(entity.number)};
    }

    static int wholeNumber(double value) { return std::abs(value) < 1e9 ? static_cast<int>(value) : 0; }

    QString typedLabel(const Statement& statement) const {
        const Word& label = statement.label;
        if (label.text.isEmpty() || label.span.file != 0 || label.span.line < 1)
            return label.text;
        const QStringView typed =
            lines_.value(label.span.line - 1).mid(label.span.column - 1, label.span.length);
        return typed.compare(label.text, Qt::CaseInsensitive) == 0 ? typed.toString() : label.text;
    }

    QString headingAbove(const Span& span) const {
        if (span.file != 0 || span.line > std::ssize(model_.lineKinds))
            return {};
        QString heading;
        for (int line = span.line - 1; line >= 1 && model_.lineKinds[line - 1] == LineKind::Comment; --line) {
            const QString text = withoutDecoration(lines_.value(line - 1));
            if (text.isEmpty() || text.startsWith(u'@'))
                continue;
            if (!heading.isEmpty())
                return {}; // A paragraph, not a title.
            heading = text;
        }
        const bool isDisabledBlock =
            splitFields(heading, model_.dialect).verb != nullptr && heading.section(u' ', 0, 0).isUpper();
        return isDisabledBlock ? QString() : heading;
    }

    /// The block that an address stands for in every run, or 0.
    int resolve(const Expression& address, int here) const {
        const std::optional<int> value = constantValue(address, here);
        return value && *value >= 1 && *value <= std::ssize(blocks_) ? *value : 0;
    }

    std::optional<int> constantValue(const Expression& value, int here) const {
        if (value.form == Expression::Form::Here)
            return here;
        if (value.isNumber())
            return wholeNumber(value.number);
        if (value.isName() && labels_.contains(value.text))
            return labels_.value(value.text);
        if (value.isName() && constants_.contains(value.text))
            return wholeNumber(constants_.value(value.text));
        const bool adds = value.operation == Operator::Add;
        if (value.form != Expression::Form::Operation || value.children.size() != 2 ||
            (!adds && value.operation != Operator::Subtract))
            return std::nullopt;
        const auto left = constantValue(value.children[0], here);
        const auto right = constantValue(value.children[1], here);
        if (!left || !right)
            return std::nullopt;
        return wholeNumber(static_cast<double>(*left) + (adds ? *right : -*right));
    }

    static void addBranch(FlowBlock& block, Branch branch) {
        if (branch.target == block.number + 1 && !branch.dashed) {
            block.nextCaption = block.goesOn ? QString() : branch.caption;
            block.goesOn = true;
        } else if (branch.target == 0 ||
                   std::ranges::count(block.branches, branch.target, &Branch::target) == 0) {
            block.branches.push_back(std::move(branch));
        }
    }

    /// Adds the way that operand `index` names, or the way to the next block if it is omitted.
    void addOperand(const Statement& statement, FlowBlock& block, int index, const QString& caption = {},
                    bool dashed = false) const {
        const Expression& address = statement.operand(index);
        if (address.isAttribute(Sna::Fn) && !address.children.empty() && caption.isEmpty() &&
            addFunction(address.children.front(), 0, block))
            return;
        const int target = address.isEmpty() ? block.number + 1 : resolve(address, block.number);
        addBranch(block, {target, caption, block.operands.value(index), dashed});
    }

    bool addFunction(const Expression& name, int offset, FlowBlock& block) const {
        const Statement* function =
            functions_.value(name.isNumber() ? QString::number(wholeNumber(name.number)) : name.text);
        if (function == nullptr || function->points.empty())
            return false;
        std::vector<int> targets;
        for (const FunctionPoint& point : function->points) {
            const int target = resolve(point.y, block.number);
            if (target == 0 || target + offset < 1 || target + offset > std::ssize(blocks_))
                return false;
            if (std::ranges::count(targets, target + offset) == 0)
                targets.push_back(target + offset);
            if (targets.size() > kMostTargets)
                return false;
        }
        for (const int target : targets)
            addBranch(block, {target, {}, {}});
        return true;
    }

    void addRange(const Statement& statement, FlowBlock& block, int step) const {
        const int first =
            statement.operand(1).isEmpty() ? block.number + 1 : resolve(statement.operand(1), block.number);
        const int last = statement.operand(2).isEmpty() ? first : resolve(statement.operand(2), block.number);
        if (first == 0 || last < first || step < 1 || (last - first) / step >= kMostTargets) {
            addBranch(block, {0, {}, block.operands.value(1) + u'…' + block.operands.value(2)});
            return;
        }
        for (int target = first; target <= last; target += step)
            addBranch(block, {target, {}, {}});
    }

    void addTransfer(const Statement& statement, FlowBlock& block) const {
        block.goesOn = false;
        const Expression& mode = statement.operand(0);
        const QString second = block.operands.value(1);
        if (mode.isEmpty()) {
            addOperand(statement, block, 1);
        } else if (mode.isWord("BOTH")) {
            addOperand(statement, block, 1, tr("first"));
            addOperand(statement, block, 2, tr("else"));
        } else if (mode.isWord("SIM")) {
            addOperand(statement, block, 1);
            addOperand(statement, block, 2, tr("delayed"));
        } else if (mode.isWord("ALL") || mode.isWord("PICK")) {
            const Expression& step = statement.operand(3);
            addRange(statement, block, step.isEmpty() ? 1 : constantValue(step, block.number).value_or(0));
        } else if (mode.isWord("SBR")) {
            addOperand(statement, block, 1, tr("call"));
            block.goesOn = true;
            block.nextCaption = tr("on return");
        } else if (mode.isWord("FN")) {
            const Expression& shift = statement.operand(2);
            const auto offset = shift.isEmpty() ? 0 : constantValue(shift, block.number);
            if (!offset || !addFunction(statement.operand(1), *offset, block))
                addBranch(block, {0, {}, "FN " + second});
        } else if (statement.isKeyword(0)) {
            addBranch(block, {0, {}, block.operands.value(0) + u' ' + second});
        } else if (statement.operands.size() == 1 && mode.isName() && labels_.contains(mode.text)) {
            addOperand(statement, block, 0);
        } else {
            addShares(statement, block);
        }
    }

    void addShares(const Statement& statement, FlowBlock& block) const {
        const Expression& share = statement.operand(0);
        QString rest = tr("else");
        QString chosen = block.operands.value(0);
        if (share.isNumber()) {
            const double chance = share.isInteger || share.number > 1 ? share.number / 1000 : share.number;
            chosen = figureText(chance, 4);
            rest = figureText(1 - chance, 4);
        }
        addOperand(statement, block, 1, rest);
        addOperand(statement, block, 2, chosen);
    }

    static QString captionOf(Verb verb, std::size_t index) {
        switch (verb) {
        case Verb::Test:
        case Verb::Gate:
        case Verb::Examine: return tr("no");
        case Verb::Loop: return tr("again");
        case Verb::Split: return tr("copies");
        case Verb::Link: return tr("free");
        case Verb::Unlink: return index == 1 ? tr("released") : tr("none");
        case Verb::Preempt:
        case Verb::Funavail:
        case Verb::Displace: return tr("displaced");
        case Verb::Select:
        case Verb::Scan:
        case Verb::Remove:
        case Verb::Alter: return tr("none");
        case Verb::Open:
        case Verb::Close:
        case Verb::Read:
        case Verb::Write: return tr("error");
        default: return {};
        }
    }

    void addWaysOut(const Statement& statement, FlowBlock& block) const {
        const Verb verb = statement.verb;
        if (verb == Verb::Transfer) {
            addTransfer(statement, block);
            return;
        }
        block.goesOn = verb != Verb::Terminate;
        for (std::size_t i = 0; i < statement.operands.size(); ++i) {
            // Operand A of GATE M and of EXECUTE names a block that nothing goes to.
            if (statement.operand(i).isEmpty() || statement.kindOfOperand(i) != Kind::Block ||
                (i == 0 && verb != Verb::Match))
                continue;
            if (verb == Verb::Match && isSecondOfPair(statement, block.number))
                continue;
            const bool movesOthers = verb == Verb::Preempt || verb == Verb::Funavail || verb == Verb::Match ||
                                     ((verb == Verb::Unlink || verb == Verb::Displace) && i == 1);
            addOperand(statement, block, static_cast<int>(i), captionOf(verb, i), movesOthers);
        }
        if (verb == Verb::Link)
            block.goesOn = block.branches.empty() && !statement.operand(2).isEmpty();
        if (verb == Verb::Link && block.goesOn)
            block.nextCaption = tr("free");
        if ((verb == Verb::Test || verb == Verb::Gate || verb == Verb::Examine) && !block.branches.empty())
            block.nextCaption = tr("yes");
    }

    /// Two MATCH blocks that name each other share one line.
    bool isSecondOfPair(const Statement& statement, int number) const {
        const int other = resolve(statement.operand(0), number);
        return other != 0 && other <= number && blocks_[other - 1]->verb == Verb::Match &&
               resolve(blocks_[other - 1]->operand(0), other) == number;
    }

    const ParsedModel& model_;
    std::vector<const Statement*> blocks_;
    QList<QStringView> lines_;
    QHash<QString, int> labels_;
    QHash<QString, double> constants_;
    QHash<QString, const Statement*> functions_;
};

} // namespace

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString FlowBlock::title() const {
    const QString name = toQString(infoOf(verb).name);
    return condition == Condition::None ? name : name + u' ' + toQString(infoOf(condition).name);
}

QString FlowBlock::text() const {
    return (label + u' ' + title() + u' ' + operands.join(u',')).trimmed();
}

Flow flowOf(const ParsedModel& model) {
    return FlowReader(model).read();
}

} // namespace gpss::ui
