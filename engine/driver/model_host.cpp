#include "engine/driver/model_host.h"

#include "engine/analysis/stream_checks.h"
#include "engine/model/symbols.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gpss {
namespace {

/// The path of a file that a model names. Throws SourceError if the model may not touch it.
QString permittedPath(const QString& name, const QString& folder, const QString& modelPath,
                      const ModelOptions& options, FolderListings* listings = nullptr) {
    const QString path = resolveFileName(name, folder, listings);
    if (path.isEmpty()) {
        throw SourceError{say("file-access", "No file can have the name \"%1\" on this computer.\n"
                                             "Choose a plain name, such as \"results.txt\".")
                              .arg(name)};
    }
    QStringList folders = options.allowedFolders;
    if (!modelPath.isEmpty())
        folders.append(QFileInfo(modelPath).absolutePath());
    if (liesUnder(path, folders, listings) || (options.askForFile && options.askForFile(path)))
        return path;
    throw SourceError{
        say("file-access",
            "The model may use only the files under its own folder, and \"%1\" is outside it.\nSave the "
            "model beside the file, or allow the file's folder with --allow-files DIR.")
            .arg(name)};
}

QString folderOfModel(const QString& modelPath) {
    return modelPath.isEmpty() ? QStringLiteral(".") : QFileInfo(modelPath).absolutePath();
}

SourceFile asOptionsRead(SourceFile file, const ModelOptions& options) {
    static const QRegularExpression kDirective(R"(;@(?=(?:dialect|scheduler|generator|data|ties|draws)\b))",
                                               QRegularExpression::CaseInsensitiveOption);
    if (options.readsAsWorld) {
        file.fromContainer = true;
        file.text.replace(kDirective, QStringLiteral("; "));
    }
    return file;
}

ParseOptions parseOptionsOf(const QString& modelPath, const ModelOptions& options) {
    return {options.dialect, options.scheduler, [&](const QString& name, const SourceFile& includer) {
                const QString& beside = QFileInfo::exists(includer.path) ? includer.path : modelPath;
                const QString folder =
                    beside.isEmpty() ? QStringLiteral(".") : QFileInfo(beside).absolutePath();
                return readIncluded(permittedPath(name, folder, modelPath, options), options);
            }};
}

} // namespace

SourceFile readIncluded(const QString& path, const ModelOptions& options) {
    const auto unsaved = options.unsavedTexts.constFind(resolveFileName(path, "."));
    const SourceFile stored = readSource(path, options.encoding);
    return asOptionsRead(
        unsaved == options.unsavedTexts.cend() ? stored : SourceFile{path, *unsaved, stored.fromContainer},
        options);
}

Translation translateModel(const SourceFile& source, const ModelOptions& options) {
    ParseOptions reading = parseOptionsOf(source.path, options);
    reading.modernGenerator = options.modernGenerator;
    return translate(asOptionsRead(source, options), reading, StreamSurvey());
}

ModelHost::ModelHost(QString modelPath, ModelOptions options)
    : modelPath_(std::move(modelPath)), options_(std::move(options)),
      store_(options_.encoding, options_.keepsFilesInMemory) {}

std::shared_ptr<const Script> ModelHost::translate(const std::string& text,
                                                   const std::shared_ptr<const Symbols>& symbols,
                                                   std::vector<Diagnostic>& diagnostics) {
    ParseOptions options = parseOptionsOf(modelPath_, options_);
    options.dialect = symbols->dialect;
    // A model may write a file and then include it.
    options.readInclude = [this, read = options.readInclude](const QString& name,
                                                             const SourceFile& includer) {
        store_.catchUp();
        return read(name, includer);
    };
    ParsedModel parsed =
        parse({QStringLiteral("<command>"), commandLineOf(QString::fromStdString(text), symbols->dialect)},
              options);
    std::erase_if(parsed.diagnostics,
                  [](const Diagnostic& each) { return each.severity != Severity::Error; });
    std::shared_ptr<const Script> script = compileScript(parsed, symbols, diagnostics);
    lastFiles_ = std::move(parsed.files);
    return script;
}

const ModelHost::Permitted& ModelHost::permitted(const std::string& name) {
    if (const auto known = permitted_.find(name); known != permitted_.end())
        return known->second;
    try {
        const QString path = permittedPath(QString::fromStdString(name), folderOfModel(modelPath_),
                                           modelPath_, options_, &listings_);
        return permitted_[name] = {path, QFileInfo::exists(path)};
    } catch (const SourceError& error) {
        throw Fault{error.message};
    }
}

DataReading ModelHost::readData(const std::string& name) {
    pollData();
    return store_.read(permitted(name).path);
}

std::optional<Message> ModelHost::writeData(const std::string& name, const DataFile& file) {
    // A file that is kept in memory changes nothing on the disk, so it needs no permission.
    if (options_.keepsFilesInMemory) {
        const auto known = permitted_.find(name);
        return store_.write(
            known != permitted_.end() ? known->second.path : QString::fromStdString(pathOf(name)), file);
    }
    const Permitted target = permitted(name);
    std::optional<Message> problem = store_.write(target.path, file);
    if (!problem && !target.exists) {
        // From now on, a name in another case leads to the new file.
        listings_.noteNewFile(target.path);
        permitted_.clear();
    }
    pollData();
    return problem;
}

void ModelHost::pollData() {
    if (!store_.isBehind())
        return;
    store_.catchUp();
    permitted_.clear();
}

void ModelHost::flushData() {
    permitted_.clear();
    listings_ = {};
    for (Message& problem : store_.flush()) {
        problem.sequel.push_back(say("cannot-write", "What the model wrote to this file is lost."));
        warn({Severity::Error, {}, std::move(problem)});
    }
}

void ModelHost::removeData(const std::string& name) {
    store_.remove(permitted(name).path);
    permitted_.clear();
}

std::string ModelHost::pathOf(const std::string& name) const {
    return resolveFileName(QString::fromStdString(name), folderOfModel(modelPath_), &listings_).toStdString();
}

} // namespace gpss
