#pragma once

// How reports and messages name entities and blocks.

#include "engine/runtime/state/state.h"

namespace gpss::runtime {

/// Finds the names of entities for the report. If the model never referred to an entity by name, the entity
/// takes the name whose system number it has. A label or an EQU that merely equals the number does not name
/// the entity.
class EntityNames {
public:
    explicit EntityNames(const State& s);
    /// The result is empty if the entity has only a number.
    [[nodiscard]] std::string of(Cause entity) const;
    /// The same, but an entity that has only a number and an unusual width is named as in XH1. On cards, XH1
    /// and X1 are different savevalues.
    [[nodiscard]] std::string inReport(Cause entity) const;

private:
    const State& s_;
    std::map<std::tuple<Kind, Cell, double>, const std::string*> byNumber_;
};

std::string nameOfEntity(const State& s, Cause entity);

/// The entity's name, or else its number.
std::string labelOf(const State& s, Cause entity);

/// The word for a kind in the report and in definitions, which is the same in every language.
std::string_view keywordOf(Kind kind);

/// A block's number and text, such as `3 (SEIZE Desk)`.
std::string describeBlock(const State& s, int block);

} // namespace gpss::runtime
