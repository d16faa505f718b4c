// Runs the cases of conformance/, whose README describes their form.

#include "tests/models/model_run.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <cmath>
#include <set>

namespace gpss::test {
namespace {

struct Case {
    QString title;
    QStringList setups;
    QString text;
};

struct Check {
    QString kind;
    QString text;
    int line = 0; ///< of the statement that it follows, if any
};

std::vector<Case> allCases() {
    static const QRegularExpression kHeading("^(.+?)(?: \\[([a-z ]+)\\])?$");
    std::vector<Case> cases;
    for (const QFileInfo& file : QDir(sourcePath("tests/models/conformance")).entryInfoList({"*.cases"})) {
        for (const QString& text :
             QString::fromUtf8('\n' + readFile(file.filePath())).split("\n== ").mid(1)) {
            const auto heading = kHeading.match(text.section('\n', 0, 0));
            cases.push_back({file.baseName() + ": " + heading.captured(1),
                             (heading.hasCaptured(2) ? heading.captured(2) : "chains scan").split(' '),
                             text.section('\n', 1)});
        }
    }
    return cases;
}

std::vector<Check> checksOf(const QString& text, const QString& setup) {
    static const QRegularExpression kCheck("^(.*?);([a-z]+)(?: \\[([a-z ]+)\\])?(?: (.*))?$");
    std::vector<Check> checks;
    int number = 0;
    for (const QString& line : text.split('\n')) {
        ++number;
        const auto match = kCheck.match(line);
        if (match.hasMatch() && (!match.hasCaptured(3) || match.captured(3).split(' ').contains(setup)))
            checks.push_back(
                {match.captured(2), match.captured(4), match.captured(1).isEmpty() ? 0 : number});
    }
    return checks;
}

SourceFile modelOf(QString text, const QString& setup, const QString& path) {
    static const QRegularExpression kStart("^ +(START|CONDUCT)\\b", QRegularExpression::MultilineOption);
    if (!text.contains(kStart))
        text += "\n  GENERATE 100\n  TERMINATE 1\n  START 1\n";
    if (schedulerNamed(setup.toStdString()))
        text += "\n;@ties fifo\n";
    return {path, text};
}

ModelOptions optionsOf(const QString& setup) {
    return {dialectNamed(setup.toStdString()).value_or(Dialect::World), schedulerNamed(setup.toStdString())};
}

/// Each function gives what is wrong, or nothing.
class Checker {
public:
    Checker(ModelRun& run, const QDir& folder) : run_(run), folder_(folder) {}

    QString apply(const Check& check) {
        if (check.kind == "stop" || check.kind == "error")
            return checkFailure(check);
        if (QString fault = unexpectedFailure(); !fault.isEmpty())
            return fault;
        if (check.kind == "send") {
            failureWasExpected_ = false;
            run_.send(check.text);
            return {};
        }
        if (check.kind == "expect")
            return checkValues(check.text);
        if (check.kind == "report")
            return checkReport(check.text);
        if (check.kind == "reports")
            return run_.reportCount == check.text.toInt() ? "" : QString::number(run_.reportCount);
        if (check.kind == "journal")
            return checkJournal(check.text);
        if (check.kind == "halted")
            return run_.outcome == Outcome::Halted ? "" : "it is not";
        if (check.kind == "warning")
            return run_.warnings.empty() ? "none" : checkWords(run_.warnings.front(), check);
        if (check.kind == "wrote")
            return checkFile(check.text);
        return "no such check";
    }

    [[nodiscard]] QString unexpectedFailure() const { return failureWasExpected_ ? "" : run_.failureText(); }

private:
    static QString checkWords(const Diagnostic& diagnostic, const Check& check) {
        QString said = textOf(diagnostic);
        for (const QString& word : check.text.split(", ")) {
            if (!said.contains(word, Qt::CaseInsensitive))
                return said;
        }
        return check.line == 0 || check.line == diagnostic.span.line
                   ? ""
                   : QString("at line %1").arg(diagnostic.span.line);
    }

    QString checkFailure(const Check& check) {
        failureWasExpected_ = true;
        if (!run_.failure())
            return "nothing failed";
        if (hasErrors(run_.diagnostics) != (check.kind == "error"))
            return "failed at another stage: " + run_.failureText();
        return checkWords(*run_.failure(), check);
    }

    [[nodiscard]] bool holds(const QString& expression, QString expected) const {
        if (expected.startsWith('"'))
            return run_.valueOf(expression) == expected;
        const bool isRough = expected.startsWith("about ");
        const QStringList fraction = expected.remove("about ").split('/');
        const double wanted = fraction.front().toDouble() / fraction.value(1, "1").toDouble();
        return std::abs(run_.numberOf(expression) - wanted) <= (isRough ? 1e-4 : 1e-9);
    }

    [[nodiscard]] QString checkValues(const QString& claims) const {
        QStringList faults;
        for (const QString& claim : claims.split("; ")) {
            const QString expression = claim.section(" is ", 0, 0);
            if (!claim.contains(" is ") || !holds(expression, claim.section(" is ", 1)))
                faults << expression + " is " + run_.valueOf(expression);
        }
        return faults.join("; ");
    }

    [[nodiscard]] QString checkReport(const QString& start) const {
        const QString report = run_.report();
        for (const QString& line : report.split('\n')) {
            if ((line.simplified() + ' ').startsWith(start + ' '))
                return {};
        }
        return report.simplified().right(600);
    }

    QString checkJournal(const QString& text) {
        while (journalLine_ < run_.journal.size()) {
            const QString& line = run_.journal[journalLine_++];
            if (line.contains(text) || line.simplified().contains(text))
                return {};
        }
        return "the journal is: " + run_.journal.join(" | ");
    }

    [[nodiscard]] QString checkFile(const QString& claim) const {
        const QString path = folder_.filePath(claim.section(": ", 0, 0));
        if (!QFile::exists(path))
            return "no such file";
        const QString lines = QString::fromUtf8(readFile(path)).remove('\r').chopped(1).replace('\n', " | ");
        return lines == claim.section(": ", 1) ? "" : "it holds: " + lines;
    }

    ModelRun& run_;
    QDir folder_;
    qsizetype journalLine_ = 0;
    bool failureWasExpected_ = false;
};

struct Trial {
    QString fault;
    QList<std::uint64_t> fingerprints; ///< of the simulation, after each check
};

/// Runs or steps a case in a folder of its own, as far as the first check that fails.
Trial tryCase(const QString& text, const QString& setup, ModelRun::Pace pace) {
    const QTemporaryDir scratch;
    const QDir folder(scratch.filePath("model"));
    if (!folder.mkpath("."))
        return {.fault = "no folder"};
    std::vector<Check> checks = checksOf(text, setup);
    std::erase_if(checks, [&](const Check& check) {
        if (check.kind == "given")
            writeFile(folder.filePath(check.text.section(": ", 0, 0)),
                      check.text.section(": ", 1).replace(" | ", "\r\n").toUtf8() + "\r\n");
        return check.kind == "given";
    });
    if (checks.empty())
        return {.fault = "no checks"};

    ModelRun run(modelOf(text, setup, folder.filePath("model.gps")), optionsOf(setup),
                 {.stallLimit = 1'000'000}, pace);
    Checker checker(run, folder);
    Trial trial;
    for (const Check& check : checks) {
        if (const QString fault = checker.apply(check); !fault.isEmpty())
            return {.fault = ';' + check.kind + ' ' + check.text.left(80) + " => " + fault};
        if (run.simulation)
            trial.fingerprints << run.simulation->fingerprint();
    }
    trial.fault = checker.unexpectedFailure();
    return trial;
}

void collectAttributes(const Expression& expression, std::set<Sna>& found) {
    if (expression.form == Expression::Form::Attribute)
        found.insert(expression.sna);
    for (const Expression& child : expression.children)
        collectAttributes(child, found);
}

} // namespace

class ConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void cases_data() {
        QTest::addColumn<QString>("setup");
        QTest::addColumn<QString>("text");
        for (const Case& each : allCases()) {
            for (const QString& setup : each.setups)
                QTest::newRow(qUtf8Printable(each.title + " [" + setup + ']')) << setup << each.text;
        }
    }

    void cases() {
        QFETCH(QString, setup);
        QFETCH(QString, text);
        QVERIFY(dialectNamed(setup.toStdString()) || schedulerNamed(setup.toStdString()));
        const Trial running = tryCase(text, setup, ModelRun::Pace::Running);
        QVERIFY2(running.fault.isEmpty(), qUtf8Printable(running.fault));
        const Trial stepping = tryCase(text, setup, ModelRun::Pace::Stepping);
        QVERIFY2(stepping.fault.isEmpty(), qUtf8Printable("when stepped: " + stepping.fault));
        QCOMPARE(stepping.fingerprints, running.fingerprints);
    }

    void everyBlockAndAttributeHasACase() {
        std::set<std::pair<Verb, Scheduler>> blocks;
        std::set<Sna> attributes;
        for (const Case& each : allCases()) {
            for (const QString& setup : each.setups) {
                const ModelOptions options = optionsOf(setup);
                const ParsedModel model = parse({"", each.text}, {options.dialect, options.scheduler});
                for (const Statement& statement : model.statements) {
                    blocks.emplace(statement.verb, model.scheduler);
                    for (const Operand& operand : statement.operands)
                        collectAttributes(operand.value, attributes);
                }
                std::vector<Diagnostic> ignored;
                for (const Check& check : checksOf(each.text, setup)) {
                    for (const QString& claim :
                         check.kind == "expect" ? check.text.split("; ") : QStringList())
                        collectAttributes(
                            parseExpression(claim.section(" is ", 0, 0), model.dialect, ignored), attributes);
                }
            }
        }
        for (const VerbInfo& verb : verbs()) {
            QVERIFY2(!verb.isBlock() || blocks.contains({verb.verb, Scheduler::Textbook}), verb.name.data());
            QVERIFY2(!verb.isBlock() || !verb.isIn(Dialect::World) ||
                         blocks.contains({verb.verb, Scheduler::Chains}),
                     verb.name.data());
        }
        for (const SnaInfo& sna : snas())
            QVERIFY2(attributes.contains(sna.sna), sna.name.data());
    }
};
GPSS_TEST(ConformanceTest)

} // namespace gpss::test

#include "conformance_test.moc"
