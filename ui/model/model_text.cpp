#include "ui/model/model_text.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace gpss::ui {

QString exactText(const QTextDocument& document) {
    return document.toRawText().replace(QChar::ParagraphSeparator, '\n');
}

bool haveSameSource(const ParsedModel& first, const ParsedModel& second) {
    const auto contentOf = [](const SourceFile& file) { return std::tie(file.text, file.fromContainer); };
    return first.dialect == second.dialect && first.scheduler == second.scheduler &&
           std::ranges::equal(first.files, second.files, {}, contentOf, contentOf);
}

ModelText::ModelText(QObject* parent)
    : QObject(parent), analyser_([this] { return Analyser::Input{source(), readingOptions()}; }) {
    connect(&document_, &QTextDocument::contentsChange, &analyser_, &Analyser::invalidate);
    connect(&document_, &QTextDocument::modificationChanged, this, &ModelText::stateChanged);
    connect(&analyser_, &Analyser::analysed, this, [this](const AnalysisPtr& analysis) {
        const QScopedValueRollback announcing(isAnnouncing_, true);
        emit analysed(analysis);
    });
}

template <class Value>
void ModelText::change(Value& member, const Value& value) {
    if (std::exchange(member, value) == value)
        return;
    analyser_.invalidate();
    emit stateChanged();
}

void ModelText::setText(const QString& text) {
    document_.setPlainText(text);
    document_.setModified(false);
    analyser_.invalidate();
}

void ModelText::setFile(const QString& path, const QString& encoding, bool isContainer,
                        const QByteArray& containerSettings) {
    if (isContainer && !isContainer_)
        setStrict(true);
    change(containerSettings_, isContainer ? containerSettings : QByteArray());
    change(path_, path);
    change(options_.encoding, encoding);
    change(isContainer_, isContainer);
}

void ModelText::setDialect(std::optional<Dialect> dialect) {
    change(options_.dialect, dialect);
}

void ModelText::setScheduler(std::optional<Scheduler> scheduler) {
    change(options_.scheduler, scheduler);
}

void ModelText::setStrict(bool isStrict) {
    change(options_.isStrict, isStrict);
}

void ModelText::allowFolder(const QString& folder) {
    change(options_.allowedFolders, options_.allowedFolders + QStringList{folder});
}

SourceFile ModelText::source() const {
    SourceFile file{path_, text(), isContainer_};
    file.containerSettings = containerSettings_;
    file.hasUndecodedBytes = file.text.contains(QChar::ReplacementCharacter);
    return file;
}

ModelOptions ModelText::readingOptions() const {
    ModelOptions reading = options_;
    if (unsavedTexts_)
        reading.unsavedTexts = unsavedTexts_();
    return reading;
}

AnalysisPtr ModelText::freshAnalysis() {
    if (analysis() && !isAnnouncing_) {
        // The error may be that an included file was missing, and the file may be there by now.
        if (hasErrors(analysis()->translation->parsed.diagnostics))
            analyser_.invalidate();
        else
            checkIncludedFiles();
    }
    return analyser_.fresh();
}

QStringList ModelText::includedFiles() const {
    QStringList paths;
    if (analysis()) {
        for (const SourceFile& file : analysis()->translation->parsed.files)
            paths << file.path;
    }
    return paths.mid(1);
}

void ModelText::checkIncludedFiles() {
    if (includedFiles().isEmpty())
        return;
    const ModelOptions reading = readingOptions();
    const auto hasChanged = [&reading](const SourceFile& file) {
        try {
            return readIncluded(file.path, reading).text != file.text;
        } catch (const SourceError&) {
            return true;
        }
    };
    const std::vector<SourceFile>& files = analysis()->translation->parsed.files;
    if (std::any_of(files.begin() + 1, files.end(), hasChanged))
        analyser_.invalidate();
}

} // namespace gpss::ui
