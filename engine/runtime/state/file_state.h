#pragma once

// The files that a run has open: GPSS World's data streams, and the files of GPSS/H.

#include "engine/runtime/data_file.h"

#include <bitset>
#include <map>
#include <set>

namespace gpss::runtime {

struct OpenFile {
    std::string name; ///< empty for a stream that is kept in memory
    DataFile content = {};
    std::size_t position = 0; ///< from 0
    bool isUnsaved = false;
    bool hasGivenValues = false;            ///< to GETLIST, so that what follows is no title
    std::set<std::size_t> textColumns = {}; ///< in which READ has looked for numbers and found none
};

/// GPSS World's error codes.
enum class StreamCode : std::uint8_t {
    None = 0,
    NameTooLong = 10,
    Unreadable = 11,
    ReadNotOpen = 22,
    WriteNotOpen = 32,
    Unwritable = 41,
    CloseNotOpen = 43,
    SeekNotOpen = 51,
};

struct DataStream {
    std::optional<OpenFile> file; ///< none if the stream has only been used without an OPEN
    StreamCode code = StreamCode::None;
    bool wasUsed = false;
    std::size_t memoryAtOpen = 0; ///< of the file, which the streams that opened it alike share
    std::size_t ownMemory = 0;

    /// A stream remembers only its first error.
    void note(StreamCode error) { code = code == StreamCode::None ? error : code; }
};

/// What a model does with the lines that one READ block, or the procedure Read, gives it.
struct LineUse {
    bool asNumber = false;
    bool isCutInside = false;             ///< by Find, Left, Right or Substring, somewhere in the model
    bool isCompared = false;              ///< by StringCompare or Length
    std::size_t mostWords = 0;            ///< the highest number that Word is asked for
    std::bitset<64> computedColumns = {}; ///< those that the model does arithmetic on, from 0

    [[nodiscard]] bool isCut() const { return isCutInside || mostWords > 0; }
};

struct OpenFiles {
    std::map<std::int64_t, DataStream> streams;
    std::map<std::string, OpenFile> lists; ///< of PUTPIC and GETLIST
    /// How many streams share each file, by its name and its memory.
    std::map<std::pair<std::string, std::size_t>, int> sharers;
    std::size_t memory = 0;
    std::size_t linesPrinted = 0;    ///< by PUTPIC, to the journal
    std::map<int, LineUse> lineUses; ///< by READ block; 0 stands for the procedure
    /// The number of columns of each file that has shown itself to be a sheet with empty cells.
    std::map<std::string, std::size_t> sheetWidths;
    /// The codes of the warnings that have been given, by file.
    std::map<std::string, std::set<std::string_view>> warned;
    std::size_t warningCount = 0;
};

} // namespace gpss::runtime
