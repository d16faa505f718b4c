#pragma once

#include <memory>
#include <vector>

namespace gpss {
struct Instruction;
}

namespace gpss::runtime {

/// How a key is computed from a transaction's own attributes. It spells out the expression, with the present
/// values of its names and the present formulas of its variables. So a key that was stored earlier is still
/// right if the recipe has not changed.
struct KeyRecipe {
    std::vector<double> spelling;
    std::vector<std::shared_ptr<const Instruction>> functions;

    friend bool operator==(const KeyRecipe&, const KeyRecipe&) = default;
};

} // namespace gpss::runtime
