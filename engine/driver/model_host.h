#pragma once

#include "engine/driver/data_store.h"
#include "engine/model/translation.h"
#include "engine/runtime/host.h"
#include "engine/source/folder_access.h"

#include <QMap>
#include <QStringList>

#include <functional>

namespace gpss {

/// How to read a model, and which files it may touch beyond those under its own folder.
struct ModelOptions {
    std::optional<Dialect> dialect;
    std::optional<Scheduler> scheduler;
    QString encoding;
    QStringList allowedFolders;
    /// Is asked whether the model may use any other file. If it is not set, the answer is no.
    std::function<bool(const QString& path)> askForFile;
    /// The texts that stand in for included files, by canonical path.
    QMap<QString, QString> unsavedTexts = {};
    /// The run reads back what it writes, but no real file changes.
    bool keepsFilesInMemory = false;
    std::optional<bool> modernGenerator = std::nullopt; ///< outranks `;@generator`
    /// Every file is read as GPSS World reads it, whatever its kind, and directives are mere comments.
    bool readsAsWorld = false;
    bool isStrict = false; ///< see diagnosticsOf()
};

/// Reads a file as INCLUDE does: its unsaved text if it has one. Throws SourceError.
SourceFile readIncluded(const QString& path, const ModelOptions& options);

/// Translates a model with the files that it includes.
Translation translateModel(const SourceFile& source, const ModelOptions& options = {});

/// The host of the model whose file is at `modelPath`. It discards what the model prints; to keep that,
/// derive a class and override print().
class ModelHost : public Host {
public:
    explicit ModelHost(QString modelPath = {}, ModelOptions options = {});

    std::shared_ptr<const Script> translate(const std::string& text,
                                            const std::shared_ptr<const Symbols>& symbols,
                                            std::vector<Diagnostic>& diagnostics) override;
    void print(const std::string& /*line*/) override {}
    void warn(const Diagnostic& /*diagnostic*/) override {}
    DataReading readData(const std::string& name) override;
    std::optional<Message> writeData(const std::string& name, const DataFile& file) override;
    void pollData() override;
    void flushData() override;
    void removeData(const std::string& name) override;
    [[nodiscard]] std::string pathOf(const std::string& name) const override;

    /// The text last translated and what it included: the files of that translation's diagnostics.
    [[nodiscard]] const std::vector<SourceFile>& lastFiles() const { return lastFiles_; }
    [[nodiscard]] const DataStore& dataStore() const { return store_; }

private:
    /// A data file that the model may use.
    struct Permitted {
        QString path;
        bool exists = false;
    };

    /// Throws Fault if the model may not use the file.
    const Permitted& permitted(const std::string& name);

    QString modelPath_;
    ModelOptions options_;
    std::vector<SourceFile> lastFiles_;
    DataStore store_;
    /// By the model's name for the file. Following a name costs far more than reading a line, so the answer
    /// is kept until the store next catches up.
    std::map<std::string, Permitted> permitted_;
    mutable FolderListings listings_; ///< kept until the run comes to rest
};

} // namespace gpss
