#include "engine/debug/block_words.h"

#include "engine/language/statement_text.h"
#include "engine/runtime/state/state.h"

namespace gpss {

const Instruction& instructionAt(const Simulation& simulation, int block) {
    static const Instruction kBlank;
    const auto& blocks = simulation.state().blocks;
    const Instruction* found = block >= 1 && block < std::ssize(blocks) ? blocks[block].instruction : nullptr;
    return found != nullptr ? *found : kBlank;
}

std::string verbAt(const Simulation& simulation, int block) {
    const Instruction& found = instructionAt(simulation, block);
    return found.text.empty() ? "?" : verbTextOf(found.verb, found.condition).toStdString();
}

std::string statementAt(const Simulation& simulation, int block) {
    return QString::fromStdString(instructionAt(simulation, block).text).simplified().toStdString();
}

std::string addressOf(const Simulation& simulation, int block) {
    const std::string& label = instructionAt(simulation, block).label;
    return std::to_string(block) + (label.empty() ? "" : " (" + label + ")");
}

} // namespace gpss
