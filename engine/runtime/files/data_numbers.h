#pragma once

// The numbers in the lines that READ and GETLIST take from a file, and the warnings where one is in doubt.

#include "engine/runtime/files/data_rows.h"
#include "engine/runtime/files/open_files.h"

namespace gpss::runtime {

/// Warns if the number of a field in the line last read is not simply what is written there.
void warnOfSpelling(State& s, const OpenFile& file, const Field& field);
/// Warns that the line last read has more numbers than the `used` that the model takes.
void warnOfUnusedNumbers(State& s, const OpenFile& file, std::size_t used);
/// Whether one of the few lines around the one last read has a number in `column`, of `columns`.
bool standsAmongNumbers(const OpenFile& file, std::size_t column, std::size_t columns);

/// The values of `line`, which is the one last read, with an empty one for each empty cell of a sheet.
std::vector<Field> fieldsOfLine(State& s, const OpenFile& file, std::string_view line, std::size_t wanted);

/// The line last read as a string, which counts as its first value. `block` is the READ, or 0 for Read().
Value valueOfLine(State& s, OpenFile& file, std::string line, int block);
/// Does the work of Word() in a run that has read lines, since they may be a spreadsheet's rows. Returns
/// nothing in any other run, and for a model in GPSS World's container.
std::optional<Value> wordOfRow(State& s, const std::string& line, const std::string& plainWord,
                               std::int64_t number);

} // namespace gpss::runtime
