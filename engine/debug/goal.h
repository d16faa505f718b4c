#pragma once

#include <cstdint>
#include <string>

namespace gpss {

/// The end of a phase also ends a move, and the end of a move also ends a block step.
enum class StepSize : std::uint8_t { Block, Move, Phase };

/// How far to go forward.
struct Goal {
    enum class Type : std::uint8_t {
        End,         ///< until the model stops
        Step,        ///< one step of `size`
        Statement,   ///< to the next PLUS or control statement, or else one block step
        Time,        ///< until the clock reaches or passes `time`
        Through,     ///< until all that is due up to `time` is done, or to a CLEAR; the clock never passes it
        Block,       ///< until a transaction enters block `number`
        Line,        ///< until the first block or statement at or below line `number` of the model
        Transaction, ///< until transaction `number` enters a block
    };

    Type type = Type::End;
    StepSize size = StepSize::Block;
    double time = 0;
    std::int64_t number = 0;

    static Goal step(StepSize size) { return {.type = Type::Step, .size = size}; }
    static Goal statement() { return {.type = Type::Statement}; }
    static Goal toTime(double time) { return {.type = Type::Time, .time = time}; }
    static Goal through(double time) { return {.type = Type::Through, .time = time}; }
    static Goal toBlock(int block) { return {.type = Type::Block, .number = block}; }
    static Goal toLine(int line) { return {.type = Type::Line, .number = line}; }
    static Goal untilMoves(std::int64_t transaction) {
        return {.type = Type::Transaction, .number = transaction};
    }

    [[nodiscard]] bool isStep() const { return type == Type::Step || type == Type::Statement; }
    friend bool operator==(const Goal&, const Goal&) = default;
};

struct Breakpoint {
    enum class Type : std::uint8_t {
        Block,       ///< a transaction enters block `number`
        Line,        ///< the first block or statement at or below line `number` of the model is reached
        Transaction, ///< transaction `number` enters a block
        Condition,   ///< `condition` turns true
        Tie,         ///< a clock update finds several transactions due
    };

    Type type = Type::Block;
    std::int64_t number = 0;
    std::string condition; ///< for the other types: a hit counts only if this is empty or true
    bool isEnabled = true;
    std::int64_t hitCount = 1; ///< the hits before this one, from the beginning of the run, do not stop it

    friend bool operator==(const Breakpoint&, const Breakpoint&) = default;
};

/// Why going forward ended.
enum class Stop : std::uint8_t {
    Reached,
    Breakpoint,
    SliceEnded,  ///< the time allowed is up: go on with the same goal
    Interrupted, ///< by the host
    NeedsStart,  ///< every command is performed, and none was a START
    Finished,
    Halted, ///< by STEP, STOP or HALT; going on sends CONTINUE
    Failed,
};

} // namespace gpss
