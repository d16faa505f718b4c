#pragma once

#include "engine/runtime/host.h"

#include <QString>

#include <filesystem>
#include <map>

namespace gpss {

/// Reads and writes a run's data files. The store remembers the contents of the latest files, so that a model
/// which reopens a file for every line does not read or write the whole file each time.
class DataStore {
public:
    /// Files with no byte order mark are read in `encoding`. If `isInMemory`, nothing is written to the disk.
    DataStore(QString encoding, bool isInMemory) : encoding_(std::move(encoding)), isInMemory_(isInMemory) {}

    /// As in Host, but with paths that the model is allowed to use.
    DataReading read(const QString& path);
    std::optional<Message> write(const QString& path, const DataFile& file);
    void remove(const QString& path);

private:
    /// Tells whether another program has changed a file.
    using Stamp = std::pair<std::uintmax_t, std::filesystem::file_time_type>;
    struct Known {
        DataFile file;
        Stamp stamp;
    };

    static Stamp stampOf(const QString& path);
    [[nodiscard]] const DataFile* findUnchanged(const QString& path) const;
    void remember(const QString& path, const DataFile& file, Stamp stamp);

    QString encoding_;
    bool isInMemory_;
    std::map<QString, Known> known_;
    std::size_t knownMemory_ = 0;
    std::map<QString, DataFile> inMemory_; ///< by path in lower case, since a model's names ignore case
    std::size_t writtenMemory_ = 0;
};

} // namespace gpss
