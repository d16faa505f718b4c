#pragma once

// GPSS World's data streams, for its blocks and for the procedures of the same names.

#include "engine/runtime/files/open_files.h"

namespace gpss::runtime {

std::int64_t streamNumber(double number);
DataStream& dataStreamNumbered(State& s, std::int64_t number);
Value valueOfCode(StreamCode code);
StreamCode openStream(State& s, DataStream& stream, const std::string& name);
StreamCode closeStream(State& s, std::int64_t number, bool isChecked);
/// Returns nothing past the last line, or if the stream is not open.
std::optional<Value> readLine(State& s, DataStream& stream, int block);
StreamCode writeLine(State& s, DataStream& stream, std::string text, bool inserts);
/// Returns the position that the stream had before, counting from 1.
std::size_t seekLine(DataStream& stream, double line);

/// The procedures Open, Close, Read, Write and Seek.
Value callStreamProcedure(State& s, Library procedure, std::span<const Value> arguments);

} // namespace gpss::runtime
