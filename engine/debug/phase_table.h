#pragma once

#include "engine/debug/moment.h"
#include "engine/runtime/inspect.h"
#include "engine/source/number_text.h"

#include <QStringList>

#include <span>

namespace gpss {

/// The head of a chain.
struct ChainHead {
    std::vector<TransactionRow> rows;
    std::size_t size = 0; ///< of the whole chain
};

/// A chain other than the CEC and the FEC, without its guests: see ChainRef.
struct WaitingHead {
    ChainRef chain;
    std::string owner; ///< see ownerName
    ChainHead head;
};

/// The chains after a phase. Each live transaction is on exactly one of them.
struct PhaseRow {
    std::uint64_t number = 1; ///< row 1 is the state before the input phase
    Phase phase = Phase::Start;
    double clock = 0;
    ChainHead current;
    ChainHead future;
    Moment moment;
    bool isComplete = true; ///< false while the phase is under way
    std::vector<WaitingHead> waiting = {};
    std::size_t unlistedWaiters = 0; ///< the members of the chains that `waiting` leaves out
};

/// The row for the simulation as it stands, with at most `chainLimit` transactions of each chain, and
/// at most `waitingLimit` of all the waiting chains together.
PhaseRow phaseRowOf(const Simulation& simulation, std::size_t chainLimit,
                    std::size_t waitingLimit = SIZE_MAX);
/// Whether the model has a block that may put a transaction on a chain other than the CEC and the FEC.
bool mayHaveWaitingChains(const Simulation& simulation);
bool hasWaitingChains(std::span<const PhaseRow> rows);

/// Translated, and in lower case.
QString titleOf(Phase phase);
/// Writes a number with few digits, and a string in quotes.
QString datumText(const Datum& datum);
/// The move time of every transaction on the CEC.
QString asapText();
/// Such as "delay chain".
QString chainTitle(Place place);

/// Whether a table has the sixth column, with the waiting chains.
enum class WaitingColumn : std::uint8_t { Omitted, Shown };

QStringList phaseTableHeadings(WaitingColumn column = WaitingColumn::Omitted);

/// Whether words are translated. Files that programs read keep the English ones.
enum class Wording : std::uint8_t { Fixed, Translated };

/// The textbook's vector, such as `[3,ASAP,2,0,3]`.
QString vectorOf(const TransactionRow& row, Wording wording = Wording::Translated);
/// The vectors of a chain, and how many more there are.
QStringList vectorListOf(const ChainHead& chain, Wording wording = Wording::Translated);
QString vectorsOf(const ChainHead& chain, Wording wording = Wording::Translated);
/// Such as "LATHE, delay chain:".
QString titleOf(const WaitingHead& waiting, Wording wording = Wording::Translated);
/// Each waiting chain with its title and its vectors.
QStringList waitingTextsOf(const PhaseRow& row, Wording wording = Wording::Translated);

/// One for each of `phaseTableHeadings`.
QStringList cellsOf(const PhaseRow& row, Wording wording = Wording::Translated,
                    WaitingColumn column = WaitingColumn::Omitted);

enum class TableFormat : std::uint8_t { Text, Csv, Json, Markdown, Html };

/// Writes a table piece by piece, so that a long one need not be kept.
class PhaseTableWriter {
public:
    /// Text and JSON have no columns, and always show the waiting chains.
    PhaseTableWriter(TableFormat format, Wording wording, WaitingColumn column)
        : format_(format), wording_(wording), column_(column) {}

    [[nodiscard]] QString head() const;
    QString row(const PhaseRow& row);
    [[nodiscard]] QString foot() const;

private:
    TableFormat format_;
    Wording wording_;
    WaitingColumn column_;
    bool hasRows_ = false;
};

/// The table has the column of waiting chains if one of its rows needs it.
QString writePhaseTable(std::span<const PhaseRow> rows, TableFormat format,
                        Wording wording = Wording::Translated);

} // namespace gpss
