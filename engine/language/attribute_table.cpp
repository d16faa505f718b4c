// A row for each system numerical attribute, condition and library procedure.

#include "engine/language/vocabulary.h"

namespace gpss {
namespace {

/// The rows are the cases of a switch, so that an attribute without a row does not compile. A number past the
/// last attribute gives nothing.
std::optional<SnaInfo> rowOfAttribute(Sna sna) {
    const auto row = [sna](std::string_view name, Kind kind, const Message& meaning,
                           DialectSet dialects = kEveryDialect) {
        return SnaInfo{sna, name, kind, meaning.text, dialects};
    };
    switch (sna) {
    case Sna::A1: return row("A1", Kind::None, say("attribute", "assembly set of the transaction"), kWorld);
    case Sna::Ac1: return row("AC1", Kind::None, say("attribute", "absolute clock"));
    case Sna::C1: return row("C1", Kind::None, say("attribute", "clock since the last RESET"));
    case Sna::M1: return row("M1", Kind::None, say("attribute", "transit time of the transaction"));
    case Sna::Pr: return row("PR", Kind::None, say("attribute", "priority of the transaction"));
    case Sna::Tg1: return row("TG1", Kind::None, say("attribute", "termination count"));
    case Sna::Xn1: return row("XN1", Kind::None, say("attribute", "number of the transaction"));
    case Sna::Z1: return row("Z1", Kind::None, say("attribute", "free memory"), kWorld | kPc);
    case Sna::P: return row("P", Kind::Parameter, say("attribute", "value of the parameter"));
    case Sna::Mp: return row("MP", Kind::Parameter, say("attribute", "clock minus the parameter"));
    case Sna::Mb:
        return row("MB", Kind::Block, say("attribute", "1 if the block holds a relative"), kWorld | kPc);
    case Sna::N: return row("N", Kind::Block, say("attribute", "entries into the block"));
    case Sna::W: return row("W", Kind::Block, say("attribute", "transactions in the block"));
    case Sna::Rn: return row("RN", Kind::Stream, say("attribute", "random number from 0 to 999"));
    case Sna::Frn: return row("FRN", Kind::Stream, say("attribute", "random fraction"), kH);
    case Sna::F: return row("F", Kind::Facility, say("attribute", "1 if the facility is busy"));
    case Sna::Fi: return row("FI", Kind::Facility, say("attribute", "1 if the facility is preempted"));
    case Sna::Fv: return row("FV", Kind::Facility, say("attribute", "1 if the facility is available"));
    case Sna::Fc: return row("FC", Kind::Facility, say("attribute", "captures of the facility"));
    case Sna::Fr:
        return row("FR", Kind::Facility, say("attribute", "utilization of the facility, per thousand"));
    case Sna::Ft: return row("FT", Kind::Facility, say("attribute", "mean holding time of the facility"));
    case Sna::Fnu: return row("FNU", Kind::Facility, say("attribute", "1 if the facility is idle"), kCards);
    case Sna::Fni:
        return row("FNI", Kind::Facility, say("attribute", "1 if the facility is not preempted"), kCards);
    case Sna::S: return row("S", Kind::Storage, say("attribute", "units in use"));
    case Sna::R: return row("R", Kind::Storage, say("attribute", "units free"));
    case Sna::Se: return row("SE", Kind::Storage, say("attribute", "1 if the storage is empty"));
    case Sna::Sf: return row("SF", Kind::Storage, say("attribute", "1 if the storage is full"));
    case Sna::Sv: return row("SV", Kind::Storage, say("attribute", "1 if the storage is available"));
    case Sna::Sc: return row("SC", Kind::Storage, say("attribute", "units taken in all"));
    case Sna::Sm: return row("SM", Kind::Storage, say("attribute", "most units in use"));
    case Sna::Sa: return row("SA", Kind::Storage, say("attribute", "mean number of units in use"));
    case Sna::Sr:
        return row("SR", Kind::Storage, say("attribute", "utilization of the storage, per thousand"));
    case Sna::St: return row("ST", Kind::Storage, say("attribute", "mean holding time of a unit"));
    case Sna::Sne:
        return row("SNE", Kind::Storage, say("attribute", "1 if the storage is not empty"), kCards);
    case Sna::Snf: return row("SNF", Kind::Storage, say("attribute", "1 if the storage is not full"), kCards);
    case Sna::Q: return row("Q", Kind::Queue, say("attribute", "length of the queue"));
    case Sna::Qm: return row("QM", Kind::Queue, say("attribute", "greatest length of the queue"));
    case Sna::Qc: return row("QC", Kind::Queue, say("attribute", "entries into the queue"));
    case Sna::Qz: return row("QZ", Kind::Queue, say("attribute", "entries that did not wait"));
    case Sna::Qa: return row("QA", Kind::Queue, say("attribute", "mean length of the queue"));
    case Sna::Qt: return row("QT", Kind::Queue, say("attribute", "mean time in the queue"));
    case Sna::Qx:
        return row("QX", Kind::Queue, say("attribute", "mean time in the queue of those that waited"));
    case Sna::Ch: return row("CH", Kind::UserChain, say("attribute", "length of the user chain"));
    case Sna::Cm: return row("CM", Kind::UserChain, say("attribute", "greatest length of the user chain"));
    case Sna::Cc: return row("CC", Kind::UserChain, say("attribute", "entries into the user chain"));
    case Sna::Ca: return row("CA", Kind::UserChain, say("attribute", "mean length of the user chain"));
    case Sna::Ct: return row("CT", Kind::UserChain, say("attribute", "mean time on the user chain"));
    case Sna::Tc: return row("TC", Kind::Table, say("attribute", "entries in the table"));
    case Sna::Tb: return row("TB", Kind::Table, say("attribute", "mean of the table"));
    case Sna::Td: return row("TD", Kind::Table, say("attribute", "standard deviation of the table"));
    case Sna::X: return row("X", Kind::Savevalue, say("attribute", "value of the savevalue"));
    case Sna::Mx: return row("MX", Kind::Matrix, say("attribute", "element of the matrix"));
    case Sna::Ls: return row("LS", Kind::Switch, say("attribute", "1 if the logic switch is set"));
    case Sna::Lr: return row("LR", Kind::Switch, say("attribute", "1 if the logic switch is reset"), kCards);
    case Sna::Gn: return row("GN", Kind::NumericGroup, say("attribute", "size of the numeric group"));
    case Sna::Gt: return row("GT", Kind::Group, say("attribute", "size of the transaction group"));
    case Sna::Fn: return row("FN", Kind::Function, say("attribute", "value of the function"));
    case Sna::V: return row("V", Kind::Variable, say("attribute", "value of the variable"));
    case Sna::Bv: return row("BV", Kind::Variable, say("attribute", "value of the Boolean variable"));
    }
    return std::nullopt;
}

struct Spelling {
    Sna sna;
    std::string_view name;
    DialectSet dialects;
    Cell cell = Cell::Default;
};

constexpr std::array kOtherSpellings{
    Spelling{Sna::Xn1, "XID1", kH},
    Spelling{Sna::P, "PF", kCards, Cell::Full},
    Spelling{Sna::P, "PH", kCards, Cell::Half},
    Spelling{Sna::P, "PB", kCards, Cell::Byte},
    Spelling{Sna::P, "PL", kCards, Cell::Float},
    Spelling{Sna::F, "FU", kCards},
    Spelling{Sna::X, "XF", kCards, Cell::Full},
    Spelling{Sna::X, "XH", kCards, Cell::Half},
    Spelling{Sna::X, "XB", kCards, Cell::Byte},
    Spelling{Sna::X, "XL", kCards, Cell::Float},
    Spelling{Sna::Mx, "MH", kCards, Cell::Half},
    Spelling{Sna::Mx, "MB", kCards, Cell::Byte},
    Spelling{Sna::Mx, "ML", kCards, Cell::Float},
};

} // namespace

std::span<const SnaInfo> snas() {
    static const std::vector<SnaInfo> kRows = [] {
        std::vector<SnaInfo> rows;
        for (int index = 0; const auto row = rowOfAttribute(static_cast<Sna>(index)); ++index) {
            rows.push_back(*row);
            for (const Spelling& other : kOtherSpellings) {
                if (other.sna == row->sna)
                    rows.push_back(
                        {other.sna, other.name, row->kind, row->meaning, other.dialects, other.cell});
            }
        }
        return rows;
    }();
    return kRows;
}

std::span<const ConditionInfo> conditions() {
    static const std::vector<ConditionInfo> kRows{
        {Condition::None, ""},
        {Condition::E, "E"},
        {Condition::Ne, "NE"},
        {Condition::G, "G"},
        {Condition::Ge, "GE"},
        {Condition::L, "L"},
        {Condition::Le, "LE"},
        {Condition::Min, "MIN"},
        {Condition::Max, "MAX"},
        {Condition::U, "U", Kind::Facility},
        {Condition::Nu, "NU", Kind::Facility},
        {Condition::I, "I", Kind::Facility},
        {Condition::Ni, "NI", Kind::Facility},
        {Condition::Fv, "FV", Kind::Facility},
        {Condition::Fnv, "FNV", Kind::Facility},
        {Condition::Se, "SE", Kind::Storage},
        {Condition::Sne, "SNE", Kind::Storage},
        {Condition::Sf, "SF", Kind::Storage},
        {Condition::Snf, "SNF", Kind::Storage},
        {Condition::Sv, "SV", Kind::Storage},
        {Condition::Snv, "SNV", Kind::Storage},
        {Condition::Ls, "LS", Kind::Switch},
        {Condition::Lr, "LR", Kind::Switch},
        {Condition::M, "M", Kind::Block},
        {Condition::Nm, "NM", Kind::Block},
        {Condition::Set, "S", Kind::Switch},
        {Condition::Reset, "R", Kind::Switch},
        {Condition::Invert, "I", Kind::Switch},
    };
    return kRows;
}

std::span<const ProcedureInfo> libraryProcedures() {
    constexpr DialectSet kMath = kWorld | kH;
    static const std::vector<ProcedureInfo> kRows{
        {"ABS", 1, kMath},
        {"ATN"},
        {"COS", 1, kMath},
        {"EXP", 1, kMath},
        {"INT"},
        {"LOG", 1, kMath},
        {"SIN", 1, kMath},
        {"SQR"},
        {"TAN", 1, kMath},
        {"SQRT", 1, kH},
        {"ASIN", 1, kH},
        {"ACOS", 1, kH},
        {"ATAN", 1, kH},
        {"FIX", 1, kH},
        {"FLT", 1, kH},
        {"CATENATE", 2},
        {"POLYCATENATE", -1},
        {"COPIES", 2},
        {"LENGTH"},
        {"LEFT", 2},
        {"RIGHT", 2},
        {"SUBSTRING", 3},
        {"WORD", 2},
        {"FIND", 2},
        {"ALIGN", 3},
        {"PLACE", 3},
        {"TRIM"},
        {"LOWERCASE"},
        {"UPPERCASE"},
        {"STRINGCOMPARE", 2},
        {"STRING"},
        {"VALUE"},
        {"DATATYPE"},
        {"QUERYXNEXIST"},
        {"QUERYXNPARAMETER", 2},
        {"QUERYXNASSEMBLYSET"},
        {"QUERYXNPRIORITY"},
        {"QUERYXNM1"},
        {"OPEN", 2},
        {"WRITE", 2},
        {"CLOSE"},
        {"READ"},
        {"SEEK", 2},
        {"DOCOMMAND"},
        {"EXIT"},
        {"ANOVA", 3},
        {"EFFECTS", 2},
        {"SE_EFFECTS", 2},
        {"RSM_FITSURFACETODATA", 9},
    };
    return kRows;
}

} // namespace gpss
