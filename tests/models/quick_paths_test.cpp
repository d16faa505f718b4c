// The code that procedures are compiled to gives what the language's rules give, in random procedures.

#include "tests/models/model_run.h"
#include "tests/support/suite.h"

#include <array>
#include <optional>
#include <random>

namespace gpss::test {
namespace {

class Dice {
public:
    explicit Dice(unsigned seed) : random_(seed) {}

    int below(int count) { return static_cast<int>(random_() % static_cast<unsigned>(count)); }
    QString oneOf(const QString& words) {
        const QStringList all = words.split(' ');
        return all[below(static_cast<int>(all.size()))];
    }

private:
    std::mt19937 random_;
};

QString randomExpression(Dice& dice, int height) {
    switch (height == 0 ? 0 : dice.below(10)) {
    case 0: return dice.oneOf("Aa Bb Cc Aa Bb Cc 0 1 2 7 2.0 0.5 X$Kept");
    case 1: {
        const QString prefix = dice.oneOf("- 'NOT' ABS INT SQR EXP");
        return '(' + prefix + '(' + randomExpression(dice, height - 1) + "))";
    }
    case 2: {
        const QString row = dice.oneOf("Aa Bb 1 2 1.5 Cc@2+1");
        return "Grid[" + row + ',' + dice.oneOf("1 2 3 2.5 3.5") + ']';
    }
    default: break;
    }
    const QString left = randomExpression(dice, height - 1);
    const QString sign = dice.oneOf("+ + - - # # / \\ @ ^ < <= > >= = /= & |");
    return '(' + left + sign + randomExpression(dice, height - 1) + ')';
}

/// A line of a procedure with the variables Var0 to Var3.
struct RandomLine {
    enum class Type : std::uint8_t { Set, Copy, Increase, Jump, Repeat };

    Type type = Type::Set;
    int target = 0;
    int source = 0;
    int label = 0;
};

constexpr int kLineCount = 8;
constexpr int kMostJumps = 6;

QString procedureOf(const std::vector<RandomLine>& lines, int unusedVariables) {
    QString text = "PROCEDURE Walk() BEGIN\nTEMPORARY Jumps";
    for (int unused = 0; unused < unusedVariables; ++unused)
        text += QString(", Unused%1").arg(unused);
    text += ", Var0, Var1, Var2, Var3;\nJumps = 0; Var0 = 0; Var1 = 1;\n";
    int label = 0;
    for (const RandomLine& line : lines) {
        const QString target = QString("Var%1").arg(line.target);
        const QString source = QString("Var%1").arg(line.source);
        text += QString("Line%1: ").arg(label++);
        switch (line.type) {
        case RandomLine::Type::Set: text += QString("%1 = %2;\n").arg(target).arg(line.label); break;
        case RandomLine::Type::Copy: text += QString("%1 = %2;\n").arg(target, source); break;
        case RandomLine::Type::Increase: text += QString("%1 = %2 + 1;\n").arg(target, source); break;
        case RandomLine::Type::Jump:
            text +=
                QString("IF (Jumps < %1) THEN BEGIN Jumps = Jumps + 1; IF (%2 @ 2) THEN GOTO Line%3; END;\n")
                    .arg(kMostJumps)
                    .arg(source)
                    .arg(line.label);
            break;
        case RandomLine::Type::Repeat:
            text += QString("WHILE (%1 + Jumps < %3) DO BEGIN Jumps = Jumps + 1; %1 = %2; END;\n")
                        .arg(target, source)
                        .arg(kMostJumps);
        }
    }
    return text + "RETURN Var0 + 100 # Var1;\nEND;\n";
}

/// What the procedure gives by the rules: a copy may be UNSPECIFIED, but an operand may not.
QString resultOf(const std::vector<RandomLine>& lines) {
    std::array<std::optional<int>, 4> variables{0, 1};
    const auto read = [&](int variable) {
        if (!variables[variable])
            throw QString("VAR%1 is read while its value is UNSPECIFIED.").arg(variable);
        return *variables[variable];
    };
    try {
        int jumps = 0;
        for (int next = 0; next < kLineCount;) {
            const RandomLine& line = lines[next++];
            switch (line.type) {
            case RandomLine::Type::Set: variables[line.target] = line.label; break;
            case RandomLine::Type::Copy: variables[line.target] = variables[line.source]; break;
            case RandomLine::Type::Increase: variables[line.target] = read(line.source) + 1; break;
            case RandomLine::Type::Jump:
                if (jumps < kMostJumps) {
                    ++jumps;
                    next = read(line.source) % 2 != 0 ? line.label : next;
                }
                break;
            case RandomLine::Type::Repeat:
                for (; read(line.target) + jumps < kMostJumps; ++jumps)
                    variables[line.target] = variables[line.source];
            }
        }
        const int first = read(0);
        return QString::number(first + 100 * read(1));
    } catch (const QString& cause) {
        return cause;
    }
}

} // namespace

class QuickPathsTest : public QObject {
    Q_OBJECT

private slots:
    void aProcedureComputesAsAnOperandDoes() {
        for (unsigned seed = 1; seed <= 150; ++seed) {
            Dice dice(seed);
            QString text = "Grid MATRIX ,2,3\n INITIAL Grid,4\n INITIAL MX$Grid(2,1),2.5\n"
                           " INITIAL MX$Grid(1,2),\"6 kg\"\n INITIAL X$Kept,-3\n";
            for (const char* name : {"Aa", "Bb", "Cc"})
                text += name + (" EQU " + dice.oneOf("0 1 2 2 3 -7 1.5 2.0 -0.25 1e300 9e14 \"2m\"")) + '\n';
            const QString expression = randomExpression(dice, 3);
            text += QString("PROCEDURE OfNames() RETURN %1;\n"
                            "PROCEDURE OfLocals(Aa,Bb,Cc) BEGIN Aa = %1; RETURN Aa; END;\n"
                            "PROCEDURE ByIf(Aa,Bb,Cc) IF (%1) THEN RETURN 1; ELSE RETURN 0;\n")
                        .arg(expression);
            ModelRun run({"model.gps", text});
            QCOMPARE(run.failureText(), "");
            const auto both = [&](const QString& found, const QString& expected) {
                // A watch finds no entity ahead of time, but after this command the quick paths know them.
                run.send("SHOW " + found);
                return std::pair(run.valueOf(found) + " in " + text, run.valueOf(expected) + " in " + text);
            };
            for (const auto& [found, expected] :
                 {both("OfNames()", expression), both("OfLocals(Aa,Bb,Cc)", expression),
                  both("DataType(OfLocals(Aa,Bb,Cc))", "DataType(" + expression + ')'),
                  both("ByIf(Aa,Bb,Cc)", expression + "/=0")})
                QCOMPARE(found, expected);
        }
    }

    void everyReadOfAnUnspecifiedVariableStopsTheRun() {
        int stops = 0;
        constexpr unsigned kProcedures = 300;
        for (unsigned seed = 1; seed <= kProcedures; ++seed) {
            Dice dice(seed);
            std::vector<RandomLine> lines(kLineCount);
            for (RandomLine& line : lines) {
                line = {static_cast<RandomLine::Type>(dice.below(5)), dice.below(3),
                        dice.below(6) == 0 ? 2 + dice.below(2) : dice.below(2), dice.below(kLineCount)};
            }
            // The compiler follows only the first 64 variables.
            const QString text = procedureOf(lines, seed % 4 == 0 ? 61 : 0);
            const QString expected = resultOf(lines);
            stops += expected.contains("UNSPECIFIED") ? 1 : 0;
            QCOMPARE(ModelRun({"model.gps", text}).valueOf("Walk()") + " in " + text,
                     expected + " in " + text);
        }
        QVERIFY(stops > 30 && stops < 270);
    }

    void aStopInAnExperimentNamesItsLine_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("line");
        QTest::newRow("in the callee") << "CONDUCT Trial(0,1)" << 2;
        QTest::newRow("after a call") << "CONDUCT Trial(1,0)" << 10;
        QTest::newRow("in the test of a later turn") << "CONDUCT Trial(1,1)" << 7;
    }

    void aStopInAnExperimentNamesItsLine() {
        QFETCH(QString, command);
        QFETCH(int, line);
        const ModelRun run({"model.gps", "PROCEDURE Invert(Number) BEGIN\n"
                                         "  RETURN 1 / Number;\n"
                                         "END;\n"
                                         "EXPERIMENT Trial(First,Second) BEGIN\n"
                                         "  TEMPORARY Turns, Sum;\n"
                                         "  Turns = 5000;\n"
                                         "  WHILE (1 / Turns > 0) DO BEGIN\n"
                                         "    Turns = Turns - 1;\n"
                                         "    Sum = Invert(First);\n"
                                         "    Sum = Sum / Second;\n"
                                         "  END;\n"
                                         "END;\n" +
                                             command + '\n'});
        QCOMPARE(run.failureText().trimmed(), QString("line %1: 1 is divided by zero.").arg(line));
    }
};
GPSS_TEST(QuickPathsTest)

} // namespace gpss::test

#include "quick_paths_test.moc"
