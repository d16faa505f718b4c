#include "engine/debug/sentences.h"
#include "tests/engine/debug/debug_fixtures.h"
#include "tests/engine/debug/sentence_checks.h"
#include "tests/support/model_generator.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace gpss {
namespace {

constexpr int kMostStepsChecked = 300;

/// The first sentence of the model's block steps that disagrees with the state.
QString firstDisagreement(const QString& model, QStringList& kinds) {
    Debugger debugger(test::programOf(model));
    for (int step = 0; step < kMostStepsChecked && !debugger.rest(); ++step) {
        Simulation before = debugger.simulation();
        debugger.step(StepSize::Block);
        Simulation after = debugger.simulation();
        for (const Sentence& sentence : debugger.sentences()) {
            if (const QString found = test::disagreementOf(sentence, before, after, kinds); !found.isEmpty())
                return QString("Step %1: %2\n").arg(step).arg(found);
        }
    }
    return {};
}

/// The lines of a run's first steps, each with what it selects.
QStringList linesOf(Debugger& debugger, StepSize size, const std::function<bool()>& goesOn) {
    QStringList lines;
    while (goesOn() && !debugger.rest()) {
        debugger.step(size);
        for (const Sentence& line : debugger.sentences())
            lines
                << QString("%1 %2 %3").arg(line.transaction).arg(line.block).arg(sentenceText(line.message));
    }
    return lines;
}

} // namespace

class TrueSentencesTest : public QObject {
    Q_OBJECT

private slots:
    void everyNumberAgreesWithTheState() {
        QVERIFY(rc::check([] {
            QString model = QString::fromStdString(*test::validModels());
            QStringList kinds;
            for (const char* scheduler : {";@scheduler scan", ";@scheduler chains"}) {
                model.replace(QRegularExpression(";@scheduler \\w+"), scheduler);
                RC_ASSERT(firstDisagreement(model, kinds).toStdString() == std::string());
            }
        }));
    }

    // The state within a phase is gone when the phase is explained, so its lines are held against those of
    // its block steps.
    void aPhaseIsToldInTheLinesOfItsBlockSteps() {
        QVERIFY(rc::check([] {
            const auto program = test::programOf(QString::fromStdString(*test::validModels()));
            Debugger byPhase(program);
            Debugger byBlock(program);
            int phases = 0;
            const QStringList told = linesOf(byPhase, StepSize::Phase, [&] { return ++phases <= 40; });
            const QStringList checked =
                linesOf(byBlock, StepSize::Block, [&] { return byBlock.moment() < byPhase.moment(); });
            qsizetype at = 0;
            for (const QString& line : told) {
                if (line.contains("for the same reason"))
                    continue;
                at = checked.indexOf(line, at) + 1;
                if (at == 0)
                    RC_FAIL(line.toStdString());
            }
        }));
    }

    void eachKindOfSentenceAgreesWithTheState() {
        const QString gates =
            "GATE U Desk,G1|G1 GATE I Desk,G2|G2 GATE FNV Desk,G3|G3 GATE SE Pool,G4|G4 GATE SNF Pool,G5|"
            "G5 GATE SV Pool,G6|G6 GATE LR Door,G7|G7 GATE M Meet,G8|G8 ADVANCE 1|";
        const QStringList models{
            "Pool STORAGE 2|GENERATE ,,,1|" + gates +
                "TERMINATE|GENERATE ,,2,1|SEIZE Desk|ENTER Pool,2|"
                "SPLIT 1,Twin|Meet MATCH Pair|RELEASE Desk|TERMINATE|Twin PREEMPT Desk|LOGIC S Door|SUNAVAIL "
                "Pool|" +
                QString(gates).replace(QRegularExpression("G(\\d)"), "H\\1") +
                "RETURN Desk|FUNAVAIL Desk|GATE FV Desk,Back|Back ADVANCE 3|FAVAIL Desk|SAVAIL Pool|LOGIC R "
                "Door|"
                "Pair MATCH Meet|TERMINATE|GENERATE ,,4,1|SEIZE Desk|RELEASE Desk|TERMINATE|"
                "GENERATE ,,4,1,1|ENTER Pool|TERMINATE",
            ("Pool STORAGE 3|GENERATE 1,,,4|QUEUE Line|TEST L Q$Line,3|ENTER Pool,2|DEPART Line|ADVANCE 5,2|"
             "LEAVE Pool,2|TEST NE Q$Line,0,Out|Out TEST E 1,1|TERMINATE|GENERATE ,,3,1|DEPART Line|QUEUE "
             "Line|TERMINATE"),
            ("GENERATE 1,,,9|TEST GE AC1,10|TRANSFER .5,,Two|TRANSFER PICK,Two,Three|Two ADVANCE 0|"
             "Three TRANSFER BOTH,,Other|SEIZE Desk|ADVANCE (Exponential(2,0,3))|RELEASE Desk|TERMINATE|"
             "Other GATE LS Never|GENERATE 10|TERMINATE"),
            ("Grid MATRIX ,2,2|GENERATE 2,,,1 ;@draws 3|ASSIGN Left,2|Again SAVEVALUE Sum+,P$Left|"
             "MSAVEVALUE Grid,P$Left,1,X$Sum|ADVANCE P$Left|LOOP Left,Again|SAVEVALUE Word,\"a,b\"|MARK "
             "Since|"
             "SPLIT 2|ADVANCE XN1|GATHER 3|ASSEMBLE 3|PRIORITY 2,BU|BUFFER|TRANSFER ,Out|Out TERMINATE"),
            ("GENERATE 1,,,2|LINK Shelf,FIFO|Out TERMINATE|GENERATE 3,,,3,-1|UNLINK "
             "Shelf,Out,1,,,None|TERMINATE|None TERMINATE"),
            ("GENERATE ,,1,1,1|SEIZE Desk|ADVANCE 10|RELEASE Desk|TERMINATE|GENERATE ,,2,1|PREEMPT Desk,PR|"
             "RETURN Desk|TERMINATE|GENERATE 1,,3,2|PREEMPT Desk|ADVANCE 2|RETURN Desk|TERMINATE"),
            ("GENERATE ,,1,1|SEIZE Desk|ADVANCE 10|Out RELEASE Desk|TERMINATE|GENERATE ,,2,1|PREEMPT "
             "Desk,,Wait|"
             "ADVANCE 2|RETURN Desk|TERMINATE|Wait ADVANCE 1|TRANSFER ,Out"),
            (";@dialect classic|Half FUNCTION RN1,D2|.5,.55/1,1.55|GENERATE 2,,,2|SEIZE Desk|ENTER Any,2|"
             "ADVANCE 3,FN$Half|LEAVE Any|TERMINATE|GENERATE 2,,,1|TERMINATE"),
        };
        QStringList kinds;
        QString disagreements;
        for (const QString& model : models) {
            for (const char* scheduler : {";@scheduler scan|", ";@scheduler chains|"}) {
                const QString text = scheduler + model + "|GENERATE 40|TERMINATE 1|START 1";
                disagreements += firstDisagreement(QString(text).replace('|', '\n'), kinds);
            }
        }
        QVERIFY2(disagreements.isEmpty(), qPrintable(disagreements));
        QStringList unseen = test::sentenceKinds();
        unseen.removeIf([&](const QString& kind) { return kinds.contains(kind); });
        QVERIFY2(unseen.isEmpty(), qPrintable(unseen.join('|')));
    }

    void theConditionOfAWaiterHasItsPresentValuesAndChangesNothing() {
        for (const char* scheduler : {"scan", "chains"}) {
            ModelHost host;
            Simulation simulation(test::programOf(
                QString(";@scheduler %1|Pool STORAGE 2|GENERATE ,,1,1|ENTER Pool,2|ASSIGN Need,1.25|"
                        "TEST GE (R$Pool/3),P$Need|TERMINATE|GENERATE ,,2,1|GATE SNF Pool|TERMINATE|GENERATE "
                        ",,3,1|"
                        "TEST L (RN1+X$Zero),0|TERMINATE|GENERATE ,,4,1|ENTER Pool|TERMINATE|GENERATE "
                        "5|TERMINATE 1|"
                        "START 1")
                    .arg(scheduler)
                    .replace('|', '\n')));
            simulation.run(host);
            const std::uint64_t fingerprint = simulation.fingerprint();
            QStringList conditions;
            for (std::uint32_t position = 1; position <= 4; ++position)
                conditions << causeOf(
                    simulation.awaitedCondition(position).value_or(Message{.text = "none"}));
            QCOMPARE(conditions.join('|'),
                     "(R$Pool/3) = 0 is not ≥ P$Need = 1.25|storage POOL is full (2 of 2 in "
                     "use)|(RN1+X$Zero) is not < 0|none");
            QCOMPARE(simulation.fingerprint(), fingerprint);
        }
    }
};
GPSS_TEST(TrueSentencesTest)

} // namespace gpss

#include "true_sentences_test.moc"
