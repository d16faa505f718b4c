#include "app/cli/merge_command.h"

#include "engine/experiment/shards.h"
#include "engine/source/message_text.h"

namespace gpss::cli {

ExitStatus mergeCommand(const MergeArguments& arguments) {
    try {
        ShardMerger merger;
        for (const std::string& path : arguments.paths)
            merger.addFile(QString::fromStdString(path));
        const Results& results = merger.results();
        checkQuestions(arguments.questions, results.experiment());
        const ExitStatus status = printAnswers(arguments.questions, results);
        const QStringList interruptions = merger.interruptionNotes();
        for (const QString& note : interruptions)
            printError(note);
        return interruptions.isEmpty() ? status : ExitStatus::Stopped;
    } catch (const ExperimentError& error) {
        printError("gpss: " + severityName(Severity::Error) + ": " + error.text());
        return ExitStatus::Usage;
    }
}

} // namespace gpss::cli
