#pragma once

// The values of names, and the entities that numbers stand for.

#include "engine/runtime/state.h"

namespace gpss::runtime {

/// Takes over the symbols of a script, which extend those that the simulation had.
void adoptSymbols(State& s, const std::shared_ptr<const Symbols>& symbols);

/// The name's value, after giving it the next system number if it has none.
Value numberName(State& s, Index name);
void assignName(State& s, Index name, Value value);

/// The entity with this number, which is made if its kind needs no definition.
Index entityNumbered(State& s, const Expr& reference, double number);
/// The same for a definition, so it makes an entity of any kind.
Index defineEntity(State& s, const Expr& reference);
/// Finds or makes the entity, and remembers it if the reference is fixed.
Index bind(State& s, const Expr& reference, double number);

int checkedBlock(const State& s, double number, const std::string& name = {});
int computeBlock(State& s, const Expr& reference);
GPSS_HOT int blockOf(State& s, const Expr& reference) {
    return reference.index != 0 ? static_cast<int>(reference.index) : computeBlock(s, reference);
}

/// Names entities, as the report does. An entity that was never called by a name takes the name that the
/// system gave its number to. A label or an EQU that happens to equal the number does not name it.
class EntityNames {
public:
    explicit EntityNames(const State& s);
    /// Empty if it has only a number.
    [[nodiscard]] std::string of(Cause entity) const;

private:
    const State& s_;
    std::map<std::tuple<Kind, Cell, double>, const std::string*> byNumber_;
};

std::string nameOfEntity(const State& s, Cause entity);

} // namespace gpss::runtime
