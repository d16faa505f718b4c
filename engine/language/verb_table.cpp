// A row for each block and command. The rows are the cases of a switch, so that a verb without a row does not
// compile.

#include "engine/language/vocabulary.h"

namespace gpss {
namespace {

OperandInfo may(const Message& meaning, Kind kind = Kind::None, std::string_view keywords = {}) {
    return {kind, false, meaning.text, keywords};
}

OperandInfo must(OperandInfo operand) {
    operand.required = true;
    return operand;
}

OperandInfo must(const Message& meaning, Kind kind = Kind::None, std::string_view keywords = {}) {
    return must(may(meaning, kind, keywords));
}

OperandInfo choice(const Message& meaning, std::string_view keywords) {
    return {Kind::None, false, meaning.text, keywords, kEveryDialect, true};
}

OperandInfo only(DialectSet dialects, OperandInfo operand) {
    operand.dialects = dialects;
    return operand;
}

using Operands = std::vector<OperandInfo>;
using Taker = ExitInfo::Taker;

/// A row, with a method for each column that only some verbs fill.
struct Row : VerbInfo {
    Row& repeating(DialectSet where) {
        repeatsLast = where;
        return *this;
    }
    Row& readAs(OperandSyntax how) {
        syntax = how;
        return *this;
    }
    Row& allowing(std::string_view words) {
        conditions = words;
        return *this;
    }
    Row& needing(std::string_view words) {
        needsCondition = true;
        return allowing(words);
    }
    Row& exit(char letter, const Message& caption, Taker taker = Taker::Self) {
        exits.push_back({static_cast<std::size_t>(letter - 'A'), caption.text, taker});
        return *this;
    }
};

Row block(std::string_view name, Shape shape, Flow flow, Operands operands = {},
          DialectSet dialects = kEveryDialect) {
    Row row{{{}, name, dialects, shape, std::move(operands), {}}};
    row.flow = flow;
    return row;
}

Row control(std::string_view name, Operands operands = {}) {
    return block(name, Shape::None, Flow::None, std::move(operands), kH);
}

Row command(std::string_view name, Operands operands = {}, DialectSet dialects = kEveryDialect) {
    Row row = block(name, Shape::None, Flow::None, std::move(operands), dialects);
    row.label = LabelUse::Forbidden;
    return row;
}

Row definition(std::string_view name, Kind defines, Operands operands, DialectSet dialects = kEveryDialect) {
    Row row = command(name, std::move(operands), dialects);
    row.label = LabelUse::Required;
    row.defines = defines;
    return row;
}

class VerbTable {
public:
    /// Nothing for a number past the last verb.
    [[nodiscard]] std::optional<VerbInfo> rowOf(Verb verb) const {
        switch (verb) {
        // Blocks: the life of a transaction
        case Verb::Generate:
            return block(
                       "GENERATE", Shape::Generate, Flow::GoesOn,
                       {may(say("operand", "mean interval")), spread_,
                        may(say("operand", "time of the first arrival")),
                        may(say("operand", "how many to create")), may(say("operand", "priority")),
                        only(kCards, may(say("operand", "number of parameters"))),
                        only(kCards, may(say("operand", "type or number of parameters"), Kind::None, "F H"))})
                .repeating(kCards);
        case Verb::Advance:
            return block("ADVANCE", Shape::Box, Flow::Delays, {may(say("operand", "mean time")), spread_});
        case Verb::Terminate:
            return block("TERMINATE", Shape::Terminate, Flow::Stops,
                         {may(say("operand", "what to subtract from the termination count"))});
        case Verb::Priority:
            return block("PRIORITY", Shape::Priority, Flow::Delays,
                         {must(say("operand", "priority")),
                          choice(say("operand", "go behind the peers"), "BU BUFFER")});
        case Verb::Buffer: return block("BUFFER", Shape::Box, Flow::Delays);
        case Verb::Mark:
            return block("MARK", Shape::Mark, Flow::Computes,
                         {may(say("operand", "parameter that receives the clock"), Kind::Parameter)});
        case Verb::Trace: return block("TRACE", Shape::Box, Flow::GoesOn);
        case Verb::Untrace: return block("UNTRACE", Shape::Box, Flow::GoesOn);

        // Blocks: facilities, storages, queues and tables
        case Verb::Seize: return block("SEIZE", Shape::Seize, Flow::Takes, {facility_});
        case Verb::Release: return block("RELEASE", Shape::Release, Flow::GoesOn, {facility_});
        case Verb::Return: return block("RETURN", Shape::Return, Flow::GoesOn, {facility_});
        case Verb::Preempt:
            return block("PREEMPT", Shape::Preempt, Flow::Takes,
                         {facility_, choice(say("operand", "preempt by priority"), "PR"), ownerExit_,
                          residual_, choice(say("operand", "the owner loses its claim"), "RE")})
                .exit('C', say("exit", "displaced"), Taker::Others);
        case Verb::Favail: return block("FAVAIL", Shape::Available, Flow::GoesOn, {facility_});
        case Verb::Funavail:
            return block("FUNAVAIL", Shape::Unavailable, Flow::GoesOn,
                         {facility_, choice(say("operand", "what happens to the owner"), "RE CO"), ownerExit_,
                          residual_, choice(say("operand", "what happens to the preempted"), "RE CO"),
                          may(say("operand", "block to which the preempted are sent"), Kind::Block),
                          choice(say("operand", "what happens to those waiting"), "RE CO"),
                          may(say("operand", "block to which those waiting are sent"), Kind::Block)})
                .exit('C', say("exit", "displaced"), Taker::Others)
                .exit('F', say("exit", "displaced"), Taker::Others)
                .exit('H', say("exit", "displaced"), Taker::Others);
        case Verb::Enter: return block("ENTER", Shape::Enter, Flow::Takes, {storage_, units_});
        case Verb::Leave: return block("LEAVE", Shape::Leave, Flow::GoesOn, {storage_, units_});
        case Verb::Savail: return block("SAVAIL", Shape::Available, Flow::GoesOn, {storage_});
        case Verb::Sunavail: return block("SUNAVAIL", Shape::Unavailable, Flow::GoesOn, {storage_});
        case Verb::Queue: return block("QUEUE", Shape::Queue, Flow::GoesOn, {queue_, units_});
        case Verb::Depart: return block("DEPART", Shape::Depart, Flow::GoesOn, {queue_, units_});
        case Verb::Tabulate:
            return block("TABULATE", Shape::Tabulate, Flow::Computes,
                         {must(say("operand", "table"), Kind::Table), may(say("operand", "weight"))});

        // Blocks: values
        case Verb::Assign:
            return block("ASSIGN", Shape::Assign, Flow::Computes,
                         {parameter_, value_,
                          may(say("operand", "function that multiplies the value"), Kind::Function),
                          only(kCards, choice(type_, "PH PF PB PL"))});
        case Verb::Index:
            return block("INDEX", Shape::Assign, Flow::GoesOn,
                         {parameter_, must(say("operand", "what to add"))});
        case Verb::Plus: return block("PLUS", Shape::Box, Flow::Computes, {expression_, result_}, kWorld);
        case Verb::Savevalue:
            return block("SAVEVALUE", Shape::Save, Flow::Computes,
                         {must(say("operand", "savevalue"), Kind::Savevalue), value_,
                          only(kCards, choice(type_, "X F H XF XH XB XL"))});
        case Verb::Msavevalue:
            return block("MSAVEVALUE", Shape::Save, Flow::Computes,
                         {must(say("operand", "matrix"), Kind::Matrix), must(say("operand", "row")),
                          must(say("operand", "column")), value_,
                          only(kCards, choice(type_, "X F H MX MH MB ML"))});
        case Verb::Logic:
            return block("LOGIC", Shape::Logic, Flow::Computes,
                         {must(say("operand", "logic switch"), Kind::Switch)})
                .needing("S R I");
        case Verb::Integration:
            return block("INTEGRATION", Shape::Logic, Flow::GoesOn,
                         {must(say("operand", "integrated variable")), onOrOff_}, kWorld);

        // Blocks: tests and jumps
        case Verb::Test:
            return block("TEST", Shape::Test, Flow::Tests,
                         {must(say("operand", "left value")), must(say("operand", "right value")), ifFalse_})
                .needing("E NE G GE L LE")
                .exit('C', say("exit", "no"));
        case Verb::Gate:
            return block("GATE", Shape::Gate, Flow::Tests, {must(say("operand", "entity to test")), ifFalse_})
                .needing("U NU I NI FV FNV SE SNE SF SNF SV SNV LS LR M NM")
                .exit('B', say("exit", "no"));
        case Verb::Transfer:
            return block("TRANSFER", Shape::Transfer, Flow::Jumps,
                         {may(say("operand", "mode, or the probability of going to C"), Kind::None,
                              "BOTH ALL PICK FN P SBR SIM"),
                          may(say("operand", "first destination"), Kind::Block),
                          may(say("operand", "second destination"), Kind::Block),
                          may(say("operand", "step between the blocks that ALL tries"))});
        case Verb::Loop:
            return block("LOOP", Shape::Loop, Flow::GoesOn,
                         {must(say("operand", "parameter that counts the passes"), Kind::Parameter),
                          may(say("operand", "first block of the loop"), Kind::Block)})
                .exit('B', say("exit", "again"));
        case Verb::Execute:
            return block("EXECUTE", Shape::Box, Flow::Executes,
                         {must(say("operand", "block to perform"), Kind::Block)});
        case Verb::Displace:
            return block("DISPLACE", Shape::Box, Flow::GoesOn,
                         {must(say("operand", "transaction number")), destination_, residual_, onFailure_},
                         kWorld)
                .exit('B', say("exit", "displaced"), Taker::Others)
                .exit('D', say("exit", "none"));
        case Verb::Count:
            return block("COUNT", Shape::Select, Flow::GoesOn,
                         {must(result_), must(first_), must(last_), reference_, searched_})
                .needing(kSearches);
        case Verb::Select:
            return block("SELECT", Shape::Select, Flow::GoesOn,
                         {must(result_), must(first_), must(last_), reference_, searched_, onFailure_})
                .needing(kSearches)
                .exit('F', say("exit", "none"));

        // Blocks: user chains, families and groups
        case Verb::Link:
            return block("LINK", Shape::Link, Flow::Stops,
                         {chain_, must(say("operand", "order of the chain"), Kind::None, "FIFO LIFO"),
                          may(say("operand", "block to go to if the link indicator is off"), Kind::Block)})
                .exit('C', say("exit", "free"));
        case Verb::Unlink:
            return block("UNLINK", Shape::Unlink, Flow::GoesOn,
                         {chain_, destination_, limit_,
                          may(say("operand", "which to take"), Kind::Parameter, "BACK"), reference_,
                          onFailure_})
                .allowing("E NE G GE L LE")
                .exit('B', say("exit", "released"), Taker::Others)
                .exit('F', say("exit", "none"));
        case Verb::Split:
            return block("SPLIT", Shape::Split, Flow::GoesOn,
                         {must(say("operand", "number of copies")),
                          may(say("operand", "block to which the copies go"), Kind::Block),
                          may(say("operand", "parameter that receives the serial number"), Kind::Parameter),
                          only(kCards, may(say("operand", "number of parameters")))})
                .repeating(kCards)
                .exit('B', say("exit", "copies"), Taker::Copies);
        case Verb::Adopt:
            return block("ADOPT", Shape::Assign, Flow::GoesOn, {must(say("operand", "assembly set"))},
                         kWorld);
        case Verb::Assemble: return block("ASSEMBLE", Shape::Assemble, Flow::MayKeep, {relatives_});
        case Verb::Gather: return block("GATHER", Shape::Gather, Flow::Delays, {relatives_});
        case Verb::Match:
            return block("MATCH", Shape::Match, Flow::MayKeep,
                         {must(say("operand", "conjugate block"), Kind::Block)});
        case Verb::Join: return block("JOIN", Shape::Group, Flow::GoesOn, {group_, number_});
        case Verb::Examine:
            return block("EXAMINE", Shape::Test, Flow::GoesOn, {group_, number_, must(onFailure_)})
                .exit('C', say("exit", "no"));
        case Verb::Remove:
            return block("REMOVE", Shape::Group, Flow::GoesOn,
                         {group_, limit_, number_, tested_, reference_, onFailure_})
                .allowing(kRelations)
                .exit('F', say("exit", "none"));
        case Verb::Alter:
            return block("ALTER", Shape::Group, Flow::GoesOn,
                         {group_, limit_, must(say("operand", "attribute to change"), Kind::Parameter, "PR"),
                          value_, tested_, reference_, onFailure_})
                .allowing(kRelations)
                .exit('G', say("exit", "none"));
        case Verb::Scan:
            return block("SCAN", Shape::Group, Flow::GoesOn,
                         {group_, tested_, reference_,
                          must(say("operand", "attribute to fetch"), Kind::Parameter, "PR"), must(result_),
                          onFailure_})
                .allowing(kRelations)
                .exit('F', say("exit", "none"));

        // Blocks: input_ and output_
        case Verb::Open:
            return block("OPEN", Shape::Document, Flow::Computes, {file_, stream_, onFailure_}, kWorld)
                .exit('C', say("exit", "error"));
        case Verb::Close:
            return block("CLOSE", Shape::Document, Flow::Computes,
                         {may(say("operand", "parameter that receives the error code"), Kind::Parameter),
                          stream_, onFailure_},
                         kWorld)
                .exit('C', say("exit", "error"));
        case Verb::Read:
            return block("READ", Shape::Document, Flow::GoesOn, {must(result_), stream_, onFailure_}, kWorld)
                .exit('C', say("exit", "error"));
        case Verb::Write:
            return block("WRITE", Shape::Document, Flow::Computes,
                         {must(say("operand", "text")), stream_, onFailure_,
                          choice(say("operand", "insert the line, or replace one"), "ON OFF")},
                         kWorld)
                .exit('C', say("exit", "error"));
        case Verb::Seek:
            return block("SEEK", Shape::Document, Flow::GoesOn,
                         {must(say("operand", "line number")), stream_}, kWorld);
        case Verb::Print:
            return block("PRINT", Shape::Document, Flow::Computes,
                         {first_, last_,
                          choice(say("operand", "what to print"),
                                 "X XF XH XB XL MX MH MB ML F S Q T U LG C B N W MOV FUT CHA")},
                         kCards);

        // Commands that define
        case Verb::Equ:
            return definition(
                       "EQU", Kind::None,
                       {value_, only(kCards, may(say("operand", "kind of entity that the name is for")))})
                .readAs(OperandSyntax::Expression)
                .repeating(kCards);
        case Verb::Variable:
            return definition("VARIABLE", Kind::Variable, {expression_}).readAs(OperandSyntax::Expression);
        case Verb::Fvariable:
            return definition("FVARIABLE", Kind::Variable, {expression_}).readAs(OperandSyntax::Expression);
        case Verb::Bvariable:
            return definition("BVARIABLE", Kind::Variable, {expression_}).readAs(OperandSyntax::Expression);
        case Verb::Storage: return definition("STORAGE", Kind::Storage, {must(say("operand", "capacity"))});
        case Verb::Function:
            return definition(
                "FUNCTION", Kind::Function,
                {must(say("operand", "argument")), must(say("operand", "type and number of points"))});
        case Verb::Matrix:
            return definition("MATRIX", Kind::Matrix,
                              {may(say("operand", "type of the cell"), Kind::None, "X F H MX MH MB ML"),
                               must(say("operand", "number of rows")),
                               must(say("operand", "number of columns")), dimension_, dimension_, dimension_,
                               dimension_});
        case Verb::Table:
            return definition("TABLE", Kind::Table,
                              {may(say("operand", "value to tabulate")), firstLimit_, width_, classes_,
                               only(kCards, may(say("operand", "time over which RT counts the entries")))});
        case Verb::Qtable: return definition("QTABLE", Kind::Table, {queue_, firstLimit_, width_, classes_});
        case Verb::Integrate:
            return definition(
                "INTEGRATE", Kind::None,
                {must(say("operand", "derivative")), threshold_, arrival_, threshold_, arrival_}, kWorld);
        case Verb::Initial:
            return command("INITIAL", {must(say("operand", "savevalue, logic switch or matrix")),
                                       may(say("operand", "value"), Kind::None, "UNSPECIFIED")});
        case Verb::Procedure: return command("PROCEDURE", {}, kWorld).readAs(OperandSyntax::Special);
        case Verb::Experiment: return command("EXPERIMENT", {}, kWorld).readAs(OperandSyntax::Special);
        case Verb::Reallocate:
            return command("REALLOCATE",
                           {must(say("operand", "kind of entity")), must(say("operand", "limit"))}, kCards)
                .repeating(kCards);

        // Commands that control a run
        case Verb::Start:
            return command("START", {must(say("operand", "termination count")),
                                     choice(say("operand", "print no report"), "NP"),
                                     may(say("operand", "counts between interim reports")),
                                     may(say("operand", "1 adds the chains to the report"))});
        case Verb::Reset: return command("RESET");
        case Verb::Clear:
            return command("CLEAR", {may(say("operand", "what to spare"), Kind::None, "ON OFF")})
                .repeating(kCards);
        case Verb::Rmult: return command("RMULT", Operands(7, seed_)).repeating(kCards);
        case Verb::Continue: return command("CONTINUE");
        case Verb::Halt: return command("HALT");
        case Verb::Step: return command("STEP", {must(say("operand", "number of block entries"))});
        case Verb::Stop:
            return command("STOP", {may(say("operand", "transaction number")),
                                    may(say("operand", "block"), Kind::Block), onOrOff_});
        case Verb::Show: return command("SHOW", {expression_}).readAs(OperandSyntax::Expression);
        case Verb::Report:
            return command("REPORT",
                           {may(say("operand", "not used")), choice(say("operand", "report at once"), "NOW")},
                           kWorld | kPc);
        case Verb::Conduct:
            return command("CONDUCT", {may(say("operand", "call of an experiment"))}, kWorld)
                .readAs(OperandSyntax::Expression);
        case Verb::Exit: return command("EXIT", {may(say("operand", "exit code"))}, kWorld);
        case Verb::Include: return command("INCLUDE", {file_}, kWorld);
        case Verb::Simulate:
            return command("SIMULATE", {only(kWorld | kPc, may(say("operand", "not used")))});
        case Verb::Job: return command("JOB", {}, kClassic);
        case Verb::End: return command("END", {}, kCards | kPc);

        // The control language of GPSS/H
        case Verb::Integer: return control("INTEGER", names_).repeating(kH);
        case Verb::Real: return control("REAL", names_).repeating(kH);
        case Verb::Char: return control("CHAR", names_).repeating(kH);
        case Verb::Vchar: return control("VCHAR", names_).repeating(kH);
        case Verb::Let: return control("LET", {assignment_}).readAs(kSpecial);
        case Verb::Blet:
            return block("BLET", Shape::Assign, Flow::Computes, {assignment_}, kH).readAs(kSpecial);
        case Verb::Getlist: return control("GETLIST", input_).readAs(kSpecial);
        case Verb::Bgetlist:
            return block("BGETLIST", Shape::Document, Flow::GoesOn, input_, kH)
                .readAs(kSpecial)
                .exit('B', say("exit", "end"));
        case Verb::Putpic: return control("PUTPIC", output_).readAs(kSpecial);
        case Verb::Bputpic:
            return block("BPUTPIC", Shape::Document, Flow::Computes, output_, kH).readAs(kSpecial);
        case Verb::Brmult: return block("BRMULT", Shape::Box, Flow::GoesOn, {seed_}, kH).repeating(kH);
        case Verb::Do:
            return control("DO",
                           {assignment_, must(say("operand", "last value")), may(say("operand", "step"))})
                .readAs(kSpecial);
        case Verb::Enddo: return control("ENDDO");
        case Verb::If: return control("IF", condition_).readAs(OperandSyntax::Expression);
        case Verb::Elseif: return control("ELSEIF", condition_).readAs(OperandSyntax::Expression);
        case Verb::Else: return control("ELSE");
        case Verb::Endif: return control("ENDIF");
        case Verb::Goto: return control("GOTO", {must(say("operand", "label"))});
        case Verb::Here: return control("HERE");
        case Verb::Filedef: return definition("FILEDEF", Kind::None, {file_}, kH);
        case Verb::Startmacro: return definition("STARTMACRO", Kind::None, {}, kH);
        case Verb::Endmacro: return control("ENDMACRO");
        case Verb::Macro:
            return definition("MACRO", Kind::None, {may(say("operand", "argument"))}, kH).repeating(kH);
        case Verb::Opercol: return control("OPERCOL", {must(say("operand", "column"))});
        }
        return std::nullopt;
    }

private:
    // Operands and conditions that several verbs share.
    OperandInfo spread_ = may(say("operand", "half-range, or a function that multiplies the mean"));
    OperandInfo facility_ = must(say("operand", "facility"), Kind::Facility);
    OperandInfo storage_ = must(say("operand", "storage"), Kind::Storage);
    OperandInfo units_ = may(say("operand", "number of units"));
    OperandInfo ownerExit_ = may(say("operand", "block to which the owner is sent"), Kind::Block);
    Message type_ = say("operand", "type of the cell");
    OperandInfo ifFalse_ = may(say("operand", "block to go to if the condition is false"), Kind::Block);
    OperandInfo searched_ = may(say("operand", "class of the attribute to test"));
    static constexpr std::string_view kSearches =
        "E NE G GE L LE MIN MAX U NU I NI FV FNV SE SNE SF SNF SV SNV LS LR";
    OperandInfo chain_ = must(say("operand", "user chain"), Kind::UserChain);
    OperandInfo limit_ = may(say("operand", "the most transactions to take"), Kind::None, "ALL");
    OperandInfo relatives_ = must(say("operand", "number of relatives"));
    OperandInfo group_ = must(say("operand", "group"), Kind::Group);
    OperandInfo number_ = may(say("operand", "number, for a numeric group"));
    OperandInfo tested_ = may(say("operand", "attribute to test"), Kind::Parameter, "PR");
    static constexpr std::string_view kRelations = "E NE G GE L LE MIN MAX";
    OperandInfo stream_ = may(say("operand", "data stream"));
    OperandInfo dimension_ = only(kWorld, may(say("operand", "size of a further dimension")));
    OperandInfo firstLimit_ = must(say("operand", "upper limit of the first class"));
    OperandInfo width_ = must(say("operand", "width of a class"));
    OperandInfo classes_ = must(say("operand", "number of classes"));
    OperandInfo threshold_ = may(say("operand", "threshold"));
    OperandInfo arrival_ = may(say("operand", "block that gets a transaction at the threshold"), Kind::Block);
    Operands names_{must(say("operand", "ampervariable"))};
    static constexpr OperandSyntax kSpecial = OperandSyntax::Special;
    OperandInfo assignment_ = must(say("operand", "target=value"));
    Operands input_{must(say("operand", "FILE=name, END=label and the list to read"))};
    Operands output_{may(say("operand", "FILE=name, LINES=count and the list to print"))};
    Operands condition_{must(say("operand", "condition"))};
    OperandInfo value_ = must(say("operand", "value"));
    OperandInfo expression_ = must(say("operand", "expression"));
    OperandInfo parameter_ = must(say("operand", "parameter"), Kind::Parameter);
    OperandInfo queue_ = must(say("operand", "queue"), Kind::Queue);
    OperandInfo file_ = must(say("operand", "file name"));
    OperandInfo destination_ = must(say("operand", "destination"), Kind::Block);
    OperandInfo first_ = may(say("operand", "first entity number"));
    OperandInfo last_ = may(say("operand", "last entity number"));
    OperandInfo reference_ = may(say("operand", "value to compare with"));
    OperandInfo seed_ = may(say("operand", "seed of a random stream"));
    OperandInfo result_ = may(say("operand", "parameter that receives the result"), Kind::Parameter);
    OperandInfo residual_ =
        may(say("operand", "parameter that receives the remaining time"), Kind::Parameter);
    OperandInfo onFailure_ = may(say("operand", "block to go to on failure"), Kind::Block);
    OperandInfo onOrOff_ = choice(say("operand", "switch on or off"), "ON OFF");
};

} // namespace

std::span<const VerbInfo> verbs() {
    static const std::vector<VerbInfo> kRows = [] {
        const VerbTable table;
        std::vector<VerbInfo> rows;
        while (std::optional<VerbInfo> row = table.rowOf(static_cast<Verb>(rows.size()))) {
            row->verb = static_cast<Verb>(rows.size());
            rows.push_back(std::move(*row));
        }
        return rows;
    }();
    return kRows;
}

} // namespace gpss
