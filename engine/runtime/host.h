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

/// The world outside a simulation: the journal, the files and the translator. The host is no part of the
/// state, so the debugger can replay a run with a host that writes nothing.
class Host {
public:
    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    /// Compiles statements that are sent to a simulation which knows `symbols`. Returns null if they have
    /// errors.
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
    // A host may hold back what it is given to write, and may trust what it has read, for a moment.
    /// The run calls this now and then, so that the host can catch up with the disk.
    virtual void pollData() {}
    /// The run has come to rest: all that it wrote must be on the disk, and its files may change before it
    /// goes on.
    virtual void flushData() {}
    /// Deletes a file that the run created, when the debugger goes back to before its creation.
    virtual void removeData(const std::string& /*name*/) {}
    /// Gives one and the same path for all the names that a model may use for one file.
    [[nodiscard]] virtual std::string pathOf(const std::string& name) const { return name; }
    /// The run asks this now and then during a very long step, such as a PLUS loop. True ends the run with an
    /// error stop.
    virtual bool wantsInterrupt() { return false; }
};

} // namespace gpss
