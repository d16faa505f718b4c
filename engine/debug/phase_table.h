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

/// Both chains after a phase.
struct PhaseRow {
    std::uint64_t number = 1; ///< row 1 is the state before the input phase
    Phase phase = Phase::Start;
    double clock = 0;
    ChainHead current;
    ChainHead future;
    Moment moment;
    bool isComplete = true; ///< false while the phase is under way
};

/// The row for the simulation as it stands, with at most `chainLimit` transactions of each chain.
PhaseRow phaseRowOf(const Simulation& simulation, std::size_t chainLimit);

/// Translated, and in lower case.
QString titleOf(Phase phase);
/// Writes a number with few digits, and a string in quotes.
QString datumText(const Datum& datum);
/// The move time of every transaction on the CEC.
QString asapText();
QStringList phaseTableHeadings();

/// Whether words are translated. Files that programs read keep the English ones.
enum class Wording : std::uint8_t { Fixed, Translated };

/// The textbook's vector, such as `[3,ASAP,2,0,3]`.
QString vectorOf(const TransactionRow& row, Wording wording = Wording::Translated);
/// The vectors of a chain, and how many more there are.
QStringList vectorListOf(const ChainHead& chain, Wording wording = Wording::Translated);
QString vectorsOf(const ChainHead& chain, Wording wording = Wording::Translated);

/// One for each of `phaseTableHeadings`.
QStringList cellsOf(const PhaseRow& row, Wording wording = Wording::Translated);

enum class TableFormat : std::uint8_t { Text, Csv, Json, Markdown, Html };

/// Writes a table piece by piece, so that a long one need not be kept.
class PhaseTableWriter {
public:
    PhaseTableWriter(TableFormat format, Wording wording) : format_(format), wording_(wording) {}

    [[nodiscard]] QString head() const;
    QString row(const PhaseRow& row);
    [[nodiscard]] QString foot() const;

private:
    TableFormat format_;
    Wording wording_;
    bool hasRows_ = false;
};

QString writePhaseTable(std::span<const PhaseRow> rows, TableFormat format,
                        Wording wording = Wording::Translated);

} // namespace gpss
