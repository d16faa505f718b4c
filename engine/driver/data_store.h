#pragma once

#include "engine/runtime/host.h"

#include <QString>

#include <chrono>
#include <filesystem>
#include <map>

namespace gpss {

/// Reads and writes a run's data files, so that a model which reopens a file for every line does not pay for
/// the whole file each time.
///
/// The store remembers the contents of the latest files, and adds lines to the end of a file at once. Any
/// other change means saving the whole file. After a few such saves of one file, the store holds the next
/// versions back, and saves only the latest of them at catchUp() or flush(). The disk thus always has a whole
/// version that the model once wrote.
class DataStore {
public:
    static constexpr int kPromptSaves = 16; ///< of one file, before its versions are held back

    /// How often the store has gone to the disk.
    struct Traffic {
        std::size_t looks = 0; ///< at a file's size and time
        std::size_t reads = 0;
        std::size_t appends = 0;
        std::size_t saves = 0;
    };

    /// Files with no byte order mark are read in `encoding`. If `isInMemory`, nothing is written to the disk.
    DataStore(QString encoding, bool isInMemory) : encoding_(std::move(encoding)), isInMemory_(isInMemory) {}
    DataStore(const DataStore&) = delete;
    DataStore& operator=(const DataStore&) = delete;
    ~DataStore();

    /// As in Host, but with paths that the model is allowed to use.
    DataReading read(const QString& path);
    std::optional<Message> write(const QString& path, const DataFile& file);
    void remove(const QString& path);

    /// Saves what is held back, and will look again whether a file has changed. A version that cannot be
    /// saved stays held back, and the next write() of that file goes to the disk and tells why.
    void catchUp();
    /// Whether it is time for that. It is so a few times a second, and less often if saving is slow.
    [[nodiscard]] bool isBehind() const { return std::chrono::steady_clock::now() >= nextCatchUp_; }
    /// Catches up for the last time. Returns why the versions that it gives up could not be saved.
    std::vector<Message> flush();

    [[nodiscard]] bool holdsBack() const { return !heldBack_.empty(); }
    [[nodiscard]] const Traffic& traffic() const { return traffic_; }

private:
    /// Tells whether another program has changed a file.
    using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;
    /// A file as the disk has it.
    struct Known {
        DataFile file;
        Stamp stamp;
        int saves = 0;
        /// The stamp is not checked again while this equals `period_`. A file that the run writes is never
        /// trusted so, since the run could then wipe out another program's lines.
        std::uint64_t trustedIn = 0;
        bool isWritten = false;
    };
    struct HeldBack {
        DataFile file;
        std::optional<Message> problem = {}; ///< of the last attempt to save it
    };

    Stamp stampOf(const QString& path);
    Known* findUnchanged(const QString& path);
    const DataFile* findLatest(const QString& path);
    Known& remember(const QString& path, const DataFile& file, Stamp stamp);
    void keepInMemory(const QString& path, const DataFile& file);
    std::optional<Message> save(const QString& path, const DataFile& file);

    QString encoding_;
    bool isInMemory_;
    std::map<QString, Known> known_;
    std::size_t knownMemory_ = 0;
    std::map<QString, HeldBack> heldBack_;
    std::uint64_t period_ = 1; ///< counts the calls of catchUp()
    std::chrono::steady_clock::time_point nextCatchUp_;
    std::map<QString, DataFile> inMemory_; ///< by path in lower case, since a model's names ignore case
    std::size_t writtenMemory_ = 0;
    Traffic traffic_;
};

} // namespace gpss
