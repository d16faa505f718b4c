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
};

/// Makes worksheets, on which a student works out the event chains by hand.
class Worksheet {
public:
    /// `translation` must have a program.
    Worksheet(std::shared_ptr<const Translation> translation, WorksheetOptions options);

    static bool hasFixedDraws(const ParsedModel& model);

    /// The same seed always gives the same variant.
    [[nodiscard]] WorksheetVariant variant(int seed) const;
    /// Every sheet and then every key, each on a page of its own.
    [[nodiscard]] QString html() const;

private:
    std::shared_ptr<const Translation> translation_;
    WorksheetOptions options_;
};

} // namespace gpss
