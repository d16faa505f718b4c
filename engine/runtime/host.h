#pragma once

#include "engine/runtime/data_file.h"
#include "engine/source/diagnostic.h"

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace gpss {

struct Script;
struct Symbols;

/// Thrown inside a run to stop it abnormally.
struct Fault {
    Message message;
};

/// A data file, or why it cannot be read.
using DataReading = std::variant<DataFile, Message>;

/// The world outside a simulation. It is no part of the state, so a replay can be given another.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    /// Compiles statements sent to a simulation that knows `symbols`. Null if they have errors.
    virtual std::shared_ptr<const Script> translate(const std::string& text,
                                                    const std::shared_ptr<const Symbols>& symbols,
                                                    std::vector<Diagnostic>& diagnostics) = 0;
    /// A line of the journal: SHOW, TRACE, ANOVA, PUTPIC.
    virtual void print(const std::string& line) = 0;
    /// Something that the user should know, though the run goes on.
    virtual void warn(const Diagnostic& diagnostic) = 0;
    /// A missing file is read as one that has no lines. Throws Fault for one that is forbidden or too large.
    virtual DataReading readData(const std::string& name) = 0;
    /// Returns why the file cannot be written. Throws Fault for a forbidden file.
    virtual std::optional<Message> writeData(const std::string& name, const DataFile& file) = 0;
    /// Takes back the writing of a file that did not exist.
    virtual void removeData(const std::string& /*name*/) {}
    /// The same for all the names that a model may give to one file.
    [[nodiscard]] virtual std::string pathOf(const std::string& name) const { return name; }
    /// Asked now and then inside a single step that goes on and on, such as a PLUS loop.
    /// True ends the run with an error stop.
    virtual bool wantsInterrupt() { return false; }
};

} // namespace gpss
