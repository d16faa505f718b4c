#include "engine/runtime/state/entity_names.h"

namespace gpss::runtime {

EntityNames::EntityNames(const State& s) : s_(s) {
    for (const auto& [key, number] : s.symbols->numbers) {
        const auto& [kind, cell, name] = key;
        byNumber_.try_emplace({kind, cell, static_cast<double>(number)}, &name);
    }
    if (s.rules.namesNumberedByKind)
        return;
    for (std::size_t index = 0; index < s.names.size(); ++index) {
        if (const NameState& state = s.names[index]; state.isSystemNumber)
            byNumber_.try_emplace({Kind::None, Cell::Default, state.value.number},
                                  &s.symbols->names[index].text);
    }
}

std::string EntityNames::of(Cause entity) const {
    const Entity& found = entityAt(s_, entity);
    if (!found.name.empty() || entity.kind == Kind::Block || entity.kind == Kind::None)
        return found.name;
    const Kind kind = s_.rules.namesNumberedByKind ? entity.kind : Kind::None;
    const auto name = byNumber_.find({kind, found.cell, static_cast<double>(found.number)});
    return name == byNumber_.end() ? std::string() : *name->second;
}

std::string EntityNames::inReport(Cause entity) const {
    const Entity& found = entityAt(s_, entity);
    std::string name = of(entity);
    const Cell usual = entity.kind == Kind::Parameter ? s_.symbols->parameterCell : Cell::Full;
    if (name.empty() && found.cell != Cell::Default && found.cell != usual) {
        name = entity.kind == Kind::Parameter ? "P" : (entity.kind == Kind::Matrix ? "M" : "X");
        name +=
            std::string_view(" FHBL")[static_cast<std::size_t>(found.cell)] + std::to_string(found.number);
    }
    return name;
}

std::string nameOfEntity(const State& s, Cause entity) {
    const std::string& name = entityAt(s, entity).name;
    return name.empty() ? EntityNames(s).of(entity) : name;
}

std::string labelOf(const State& s, Cause entity) {
    const std::string name = nameOfEntity(s, entity);
    return name.empty() ? std::to_string(entityAt(s, entity).number) : name;
}

std::string describeBlock(const State& s, int block) {
    const Instruction* instruction = s.blocks[block].instruction;
    return std::to_string(block) + (instruction != nullptr ? " (" + instruction->text + ")" : "");
}

std::string_view keywordOf(Kind kind) {
    switch (kind) {
    case Kind::Facility: return "FACILITY";
    case Kind::Storage: return "STORAGE";
    case Kind::Queue: return "QUEUE";
    case Kind::Table: return "TABLE";
    case Kind::Switch: return "LOGICSWITCH";
    case Kind::Savevalue: return "SAVEVALUE";
    case Kind::Matrix: return "MATRIX";
    case Kind::UserChain: return "USER CHAIN";
    case Kind::Group: return "XACT GROUP";
    case Kind::NumericGroup: return "NUMERIC GROUP";
    case Kind::Function: return "FUNCTION";
    case Kind::Variable: return "VARIABLE";
    case Kind::Stream: return "RN";
    case Kind::Parameter: return "PARAMETER";
    case Kind::Block: return "BLOCK";
    case Kind::None: break;
    }
    return {};
}

} // namespace gpss::runtime
