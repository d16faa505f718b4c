#pragma once

// What all reading and writing of files shares: the limit on memory, warnings, and saving.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Counts `bytes` more for open files, and stops the run past their limit.
void takeFileMemory(State& s, std::size_t bytes);

/// Tells the user of something in the file `name`, once for each code.
void warnOfFile(State& s, const std::string& name, Message message);

[[nodiscard]] bool hasWarnedOfFile(const State& s, const std::string& name, std::string_view code);

/// The line at the file's position, which then moves on.
std::string takeLine(State& s, OpenFile& file);

/// Writes the file, or tells the user why its output is lost. `isChecked`: the model looks at the result.
bool saveOpenFile(State& s, OpenFile& file, bool isChecked);

/// Writes every file that has changed, and leaves it open.
void saveOpenFiles(State& s);

} // namespace gpss::runtime
