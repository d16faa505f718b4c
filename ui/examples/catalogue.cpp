#include "ui/examples/catalogue.h"

#include "engine/analysis/tokens.h"
#include "engine/language/parser.h"

#include <QCoreApplication>
#include <QFile>
#include <QHash>
#include <QRegularExpression>

namespace gpss::ui {
namespace {

struct Gallery {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    static QString language() { return tr("en", "the language code of the examples' comments"); }

    static std::vector<Example> all() {
        return {
            {"one-server.gps", tr("One server"), tr("A queue at a ticket window: the first model to read.")},
            {"working-day.gps", tr("A working day"), tr("A timer segment ends the run at a given time.")},
            {"textbook-scan.gps", tr("The textbook's scan"),
             tr("Fixed draws, so that the event chains can be followed by hand.")},
            {"several-servers.gps", tr("Several servers"),
             tr("A storage of tellers, and a table of the time spent.")},
            {"queueing-theory.gps", tr("The M/M/1 queue"),
             tr("Exponential times and a warm-up, checked against theory.")},
            {"limited-queue.gps", tr("A limited queue"),
             tr("TEST turns customers away when there is no room.")},
            {"rework.gps", tr("Inspection and rework"),
             tr("TRANSFER sends a share of the flow another way.")},
            {"priorities.gps", tr("Priorities"), tr("Urgent patients go ahead of those who wait.")},
            {"functions.gps", tr("Functions and parameters"),
             tr("Distributions given as tables, a parameter and a loop.")},
            {"shortest-queue.gps", tr("The shortest queue"), tr("SELECT chooses one of several tills.")},
            {"traffic-light.gps", tr("A traffic light"), tr("A logic switch opens and shuts a GATE.")},
            {"machine-repair.gps", tr("Machine repair"),
             tr("A closed system: the same transactions go round and round.")},
            {"inventory.gps", tr("Stock control"),
             tr("Savevalues, and a TEST that waits for its condition.")},
            {"preemption.gps", tr("Breakdowns"), tr("PREEMPT interrupts a job, which later resumes.")},
            {"split-assemble.gps", tr("Work in parallel"),
             tr("SPLIT divides an order and ASSEMBLE joins it.")},
            {"match.gps", tr("Keeping in step"), tr("Two parts of an order wait for each other at MATCH.")},
            {"user-chain.gps", tr("Shortest job first"),
             tr("A user chain gives a queue an order of its own.")},
            {"matrix.gps", tr("A job shop"), tr("Matrices hold the routes and times of the parts.")},
            {"plus-experiment.gps", tr("An experiment in PLUS"),
             tr("A procedure, repeated runs and an analysis of variance.")},
            {"integrate.gps", tr("A water tank"),
             tr("INTEGRATE follows a quantity that changes continuously.")},
            {"classic-function.gps", tr("Classic GPSS"),
             tr("A telephone exchange, written as on punched cards.")},
            {"gpss-pc.gps", tr("GPSS/PC"), tr("Numbered lines, and a choice between two weighbridges.")},
            {"gpss-h.gps", tr("GPSS/H"), tr("Ampervariables, a DO loop over runs, and PUTPIC.")},
        };
    }
};

QString resourceText(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The comments in the user's language, by their English text. The file's own first lines tell its format.
QHash<QString, QString> translatedComments() {
    const QString prefix = Gallery::language() + u' ';
    QHash<QString, QString> comments;
    QString english;
    for (const QString& line : resourceText(":/examples/comments.txt").split(u'\n')) {
        if (line.startsWith("en "))
            english = line.mid(3);
        else if (line.startsWith(prefix))
            comments.insert(english, line.mid(prefix.size()));
    }
    return comments;
}

/// Replaces only the text of comments, so an example gives the same figures in every language.
QString withTranslatedComments(const QString& model) {
    static const QRegularExpression kWithinMarkers(R"(^(?:;|\*|/\*)?\s*(.*?)\s*(?:\*/)?$)");
    const QHash<QString, QString> comments = translatedComments();
    if (comments.isEmpty())
        return model;
    const ParsedModel parsed = parse({{}, model});
    QStringList lines = model.split(u'\n');
    bool inPlusComment = false;
    for (qsizetype index = 0; index < std::min<qsizetype>(lines.size(), std::ssize(parsed.lineKinds));
         ++index) {
        QString& line = lines[index];
        const std::vector<Token> tokens =
            tokensOf(line, parsed.dialect, parsed.lineKinds[index], inPlusComment);
        const auto comment = std::ranges::find(tokens, Token::Role::Comment, &Token::role);
        if (comment == tokens.end())
            continue;
        const QRegularExpressionMatch words = kWithinMarkers.match(line.mid(comment->start, comment->length));
        line.replace(comment->start + words.capturedStart(1), words.capturedLength(1),
                     comments.value(words.captured(1), words.captured(1)));
    }
    return lines.join(u'\n');
}

} // namespace

QString Example::text() const {
    return withTranslatedComments(resourceText(":/examples/" + fileName));
}

std::vector<Example> examples() {
    return Gallery::all();
}

} // namespace gpss::ui
