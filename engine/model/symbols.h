#pragma once

#include "engine/language/vocabulary.h"

#include <map>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

namespace gpss {

struct NameInfo {
    /// As an argument count: the definition has a syntax error, so no call of it is checked.
    static constexpr int kAnyCount = INT32_MAX;

    std::string text;
    int block = 0;           ///< the block that the name labels
    std::int64_t number = 0; ///< of its first entity, where names are numbered at translation
    bool isEquated = false;
    /// Of an ampervariable: Full holds an integer, Float anything. Default means that it is not declared.
    Cell cell = Cell::Default;
    bool isArray = false;
    bool holdsText = false; ///< declared with CHAR or VCHAR
    int argumentCount = -1; ///< of the procedure with this name, if there is one
    bool isExperiment = false;
};

/// The names of a model. Statements sent to a simulation later extend a copy.
struct Symbols {
    using EntityKey = std::tuple<Kind, Cell, std::string>;

    Dialect dialect = Dialect::World;
    std::vector<NameInfo> names;
    std::unordered_map<std::string, std::uint32_t> positions; ///< in `names`
    /// The numbers of the names, in the dialects where each kind of entity numbers its own names.
    std::map<EntityKey, std::int64_t> numbers;
    std::map<std::string, std::string> filePaths; ///< FILEDEF
    /// The type of a parameter that is written as a plain P.
    Cell parameterCell = Cell::Default;
    int blockCount = 0;
    std::uint32_t bindingCount = 1;
    /// Whether the model looks transactions up by number, so that the simulation must keep an index of them.
    bool findsTransactions = false;
    /// The model is in GPSS World's container, so its data files mean what GPSS World takes them to mean.
    bool readsDataAsWorld = false;
};

} // namespace gpss
