#pragma once

#include "engine/debug/phase_table.h"
#include "engine/model/translation.h"

#include <QStringList>

#include <map>

namespace gpss {

struct WorksheetOptions {
    QString title;
    int firstSeed = 1;
    int variants = 1;
    int phases = 9; ///< the input phase is the first
    /// Whether `;@draws` holds, which gives every variant the same first intervals.
    bool keepsFixedDraws = false;
    bool hasSheets = true;
    bool hasKeys = true;
    // Seeds whose variants lack what is wanted are skipped.
    bool wantsBlocked = false;
    /// Real times are never equal by chance, so this also rounds the random intervals.
    bool wantsTie = false;
};

/// One variant of a worksheet: all its random draws, and the answer key.
struct WorksheetVariant {
    int seed = 0;
    /// By block, in the order of use: the intervals of GENERATE and ADVANCE that operand A does not state.
    std::map<int, QStringList> intervals;
    std::map<int, QStringList> destinations; ///< the blocks that a random TRANSFER chooses
    std::map<int, QStringList> numbers;      ///< other random numbers
    std::map<double, QStringList> ties;      ///< by time: the transactions that chance takes first
    std::vector<PhaseRow> rows;              ///< the key
    QString stop;                            ///< why the run stopped abnormally, if it did
    bool hasBlocked = false; ///< some row of the key has a transaction that a block has refused
    bool hasTie = false;
    bool needsOtherChains = false; ///< the model may use chains other than the CEC and the FEC
    int steps = 0;
};

/// Makes worksheets, on which a student works out the event chains by hand.
class Worksheet {
public:
    /// `translation` must have a program.
    Worksheet(std::shared_ptr<const Translation> translation, WorksheetOptions options);

    static bool hasFixedDraws(const ParsedModel& model);

    /// The same seed always gives the same variant.
    [[nodiscard]] WorksheetVariant variant(int seed) const;
    /// The first variants that have what is wanted. There are fewer than were asked for if a long search
    /// finds no more.
    [[nodiscard]] std::vector<WorksheetVariant> variants() const;
    /// Every sheet and then every key, each on a page of its own.
    [[nodiscard]] QString html(const std::vector<WorksheetVariant>& chosen) const;

private:
    [[nodiscard]] WorksheetVariant follow(const std::shared_ptr<const Program>& program, int seed,
                                          int phases) const;

    std::shared_ptr<const Translation> translation_;
    WorksheetOptions options_;
};

} // namespace gpss
