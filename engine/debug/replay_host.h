#pragma once

#include "engine/debug/failure_log.h"
#include "engine/driver/model_host.h"

#include <map>
#include <utility>

namespace gpss {

/// How many lines, reports, readings and writings a run has made. A checkpoint holds it beside the
/// simulation.
struct Effects {
    std::uint64_t count = 0;
    std::map<std::string, DataFile> files = {}; ///< by path, as the run last read or wrote each

    [[nodiscard]] std::size_t bytes() const;
};

/// Stands between a simulation and the outside, so that a replay prints and writes nothing twice, and
/// reads what the first run read. The effects of a run are numbered; a replay meets the same numbers.
class ReplayHost : public Host {
public:
    /// `outside` may be null.
    explicit ReplayHost(Host* outside) : outside_(outside) {}

    /// The effects that follow are counted in `effects`.
    void countIn(Effects& effects) { effects_ = &effects; }
    /// Counts an effect, and tells whether it is happening for the first time.
    bool isNewEffect();
    /// Forgets the effects that came after `present`, and puts the files back as they were then.
    void takeBackTo(const Effects& present);
    /// Whether the outside has asked for an interrupt since the last call.
    bool takeInterrupt() { return std::exchange(wasInterrupted_, false); }
    /// The memory of all that it keeps about files. Lines that the checkpoints share are counted again.
    [[nodiscard]] std::size_t bytes() const { return bytes_ + failedReads_.bytes() + failedWrites_.bytes(); }

    std::shared_ptr<const Script> translate(const std::string& text,
                                            const std::shared_ptr<const Symbols>& symbols,
                                            std::vector<Diagnostic>& diagnostics) override;
    void print(const std::string& line) override;
    void warn(const Diagnostic& diagnostic) override;
    DataReading readData(const std::string& name) override;
    std::optional<Message> writeData(const std::string& name, const DataFile& file) override;
    void pollData() override;
    void flushData() override;
    bool wantsInterrupt() override;

private:
    /// A file that the run has written.
    struct Written {
        std::string name;
        std::optional<DataFile> original; ///< none if it could not be read
        DataFile latest = {};
        std::uint64_t lastEffect = 0;
    };

    const std::string& pathNamed(const std::string& name);
    std::optional<DataFile> tryToRead(const std::string& name);
    void readOutside(const std::string& name, std::uint64_t effect);
    void writeOutside(const std::string& name, const DataFile& file, std::uint64_t effect);
    void setLatest(Written& written, const DataFile& file);
    void restore(Written& written, const DataFile& earlier);

    Host* outside_;
    ModelHost translator_;
    Effects* effects_ = nullptr;
    std::uint64_t effectsDone_ = 0;
    bool wasInterrupted_ = false;
    std::size_t bytes_ = 0;
    std::map<std::string, std::string> paths_; ///< by the model's name for the file
    /// By effect, the readings that a replay cannot work out: a file's first, and those after another
    /// program has changed it.
    std::map<std::uint64_t, DataFile> readings_;
    FailureLog failedReads_;
    FailureLog failedWrites_;
    std::map<std::string, Written> written_; ///< by path
};

} // namespace gpss
