#include "engine/analysis/completion.h"
#include "engine/analysis/rewrites.h"
#include "engine/source/message_text.h"
#include "tests/engine/analysis/models.h"
#include "tests/support/suite.h"

namespace gpss {
namespace {

constexpr const char* kShop =
    "Dock STORAGE 2|Rate EQU 4|GENERATE Rate,2|QUEUE Line|Again SEIZE Desk|ENTER dock|"
    "ASSIGN Size,S$Dock|TRANSFER .25,,Again|"
    "PROCEDURE Half(Rate) BEGIN RETURN Rate/2; END;";

/// `^` marks the cursor.
Caret caretIn(QString line, Dialect dialect = Dialect::World) {
    const auto position = static_cast<int>(line.indexOf('^'));
    return caretAt(line.remove('^'), position, dialect);
}

QStringList offersIn(const QString& line, Dialect dialect = Dialect::World) {
    QStringList words;
    for (const Completion& each :
         completionsAt(caretIn(line, dialect), dialect, NameIndex(test::parseLines(kShop))))
        words << each.text;
    return words;
}

QString outcomeOf(const ParsedModel& model, const Rewrite& rewrite) {
    if (const auto* objection = std::get_if<Message>(&rewrite))
        return causeOf(*objection);
    return withEdits(model.files.front().text, std::get<std::vector<Fix>>(rewrite))
        .chopped(1)
        .replace('\n', '|');
}

} // namespace

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void findsDefinitionsAndUses() {
        const NameIndex names(test::parseLines(kShop));
        const Occurrence* dock = names.at(6, 8);
        QVERIFY(dock != nullptr);
        QCOMPARE(dock->typed, "dock");
        QCOMPARE(names.definitionOf(*dock).span, (Span{0, 1, 1, 4}));
        QCOMPARE(names.usesOf(*dock).size(), 3U);
        QCOMPARE(names.definitionOf(*names.at(8, 16)).span.line, 5);
        QCOMPARE(names.at(5, 8), nullptr);
        QCOMPARE(stateExpressionOf(*dock), "S$dock");
    }

    void renamesWithinTheScope() {
        const ParsedModel model = test::parseLines(kShop);
        const NameIndex names(model);
        QCOMPARE(outcomeOf(model, renamed(model, names, *names.at(2, 1), "Gap")),
                 QString(kShop).replace("Rate EQU", "Gap EQU").replace("Rate,2", "Gap,2"));
        QCOMPARE(outcomeOf(model, renamed(model, names, *names.at(1, 1), "Причал")),
                 QString(kShop).replace("dock", "Причал", Qt::CaseInsensitive));
    }

    void refusesBadNames() {
        const ParsedModel model = test::parseLines(kShop);
        const NameIndex names(model);
        const auto outcome = [&](const char* name) {
            return outcomeOf(model, renamed(model, names, *names.at(1, 1), name));
        };
        QCOMPARE(outcome("line"), "The name line is already in use.");
        for (const char* word : {"Q1", "Seize", "FIFO", "Normal"})
            QCOMPARE(outcome(word), word + QString(" is a word of the language."));
        for (const char* word : {"", "2nd", "a b"})
            QVERIFY(outcome(word).startsWith("A name is a letter"));
    }

    void makesAFactorOfAConstant() {
        const ParsedModel model =
            test::parseLines("; title|Dock STORAGE 2|INITIAL X$Cash,5|GENERATE 10,2|ADVANCE Q1");
        const NameIndex names(model);
        QCOMPARE(variedValueAt(model, names, 2, 14)->factor, "Dock");
        QCOMPARE(variedValueAt(model, names, 3, 16)->factor, "Cash");
        QVERIFY(!variedValueAt(model, names, 5, 11));
        const auto value = variedValueAt(model, names, 4, 11);
        QCOMPARE(
            outcomeOf(model, withNamedConstant(model, names, value->constant, value->proposedName)),
            "; title|Interval EQU       10|Dock STORAGE 2|INITIAL X$Cash,5|GENERATE Interval,2|ADVANCE Q1");
    }

    void knowsTheOperand() {
        QCOMPARE(caretIn("  GENERATE ^").operand, 0);
        QCOMPARE(caretIn("  GENERATE 10^,2").operand, 0);
        QCOMPARE(caretIn("  GENERATE 10,^").operand, 1);
        QCOMPARE(caretIn("  GENERATE ,,,^1").operand, 3);
        QCOMPARE(caretIn("  ADVANCE (Uniform(1,2,^3)),4").operand, 0);
        QCOMPARE(caretIn("  TEST L^ Q1,2").part, Caret::Part::Condition);
        QCOMPARE(caretIn("  SEIZE Desk ; the ^clerk").part, Caret::Part::Nowhere);
        QCOMPARE(caretIn("  SEIZE DESK the ^clerk", Dialect::H).part, Caret::Part::Nowhere);
    }

    void completesWhatFits() {
        QCOMPARE(offersIn("   se^"), (QStringList{"SEIZE", "SEEK", "SELECT"}));
        QCOMPARE(offersIn("Next  TERM^"), QStringList{"TERMINATE"});
        QCOMPARE(offersIn("   RELEASE De^"), QStringList{"Desk"});
        QCOMPARE(offersIn("   LEAVE ^").first(), "Dock");
        QCOMPARE(offersIn("   GATE SNF ^").first(), "Dock");
        QCOMPARE(offersIn("   GATE NU ^").first(), "Desk");
        QCOMPARE(offersIn("   GATE SN^"), (QStringList{"SNE", "SNF", "SNV"}));
        QCOMPARE(offersIn("   TRANSFER ,Ag^"), QStringList{"Again"});
        QCOMPARE(offersIn("   TEST L Q$^"), QStringList{"Line"});
        QCOMPARE(offersIn("   ADVANCE (2#P$^)"), QStringList{"Size"});
        QCOMPARE(offersIn("   ADVANCE QT^"), QStringList{"QT$"});
        QCOMPARE(offersIn("   ADVANCE (Expon^"), QStringList{"EXPONENTIAL("});
        QCOMPARE(offersIn("   LINK 1,LI^"), QStringList{"LIFO"});
        QCOMPARE(offersIn("   SEIZE Desk ; SE^"), QStringList());
    }

    void completionFollowsTheDialect() {
        QCOMPARE(offersIn("   BL^"), QStringList());
        QCOMPARE(offersIn("   BL^", Dialect::H), QStringList{"BLET"});
        QCOMPARE(offersIn("   ADVANCE RVE^", Dialect::H), QStringList{"RVEXPO("});
        QCOMPARE(offersIn("   ADVANCE QT(^", Dialect::H), QStringList{"Line"});
        QCOMPARE(offersIn("   ADVANCE XH^", Dialect::Classic), QStringList{"XH$"});
    }

    void choosesTheHelpWord() {
        const auto word = [](const char* line) { return helpWordAt(caretIn(line), Dialect::World); };
        QCOMPARE(word("  TEST L QA$Li^ne,2"), "QA");
        QCOMPARE(word("  TEST L Q1,^2"), "TEST");
        QCOMPARE(word("  ADVANCE (Nor^mal(1,2,3))"), "NORMAL");
        QCOMPARE(word("  SAVEVALUE Stay,M^1"), "M1");
        QCOMPARE(caretIn("  ADVANCE (MX$Co^st(1,2))").attribute, "MX$Cost(1,2)");
    }
};
GPSS_TEST(NamesTest)

} // namespace gpss

#include "names_test.moc"
