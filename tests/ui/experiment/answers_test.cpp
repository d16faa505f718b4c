#include "engine/experiment/experiment_file.h"
#include "tests/support/suite.h"
#include "tests/ui/experiment/panel_fixture.h"
#include "ui/charts/chart_widget.h"
#include "ui/experiment/experiment_section.h"
#include "ui/experiment/suggestions.h"
#include "ui/kit/table_export.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFile>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>

#include <algorithm>

namespace gpss::ui {

/// The model draws no random numbers, so every figure follows from its formula. The cost is least, 10, at
/// Aa=4, Bb=2 and Cc=3.
class AnswersTest : public QObject, PanelFixture {
    Q_OBJECT

    static QString bowl() {
        return "Aa EQU 2\nBb EQU 1\nCc EQU 1\n"
               "Cost VARIABLE 10+(Aa-4)#(Aa-4)+2#(Bb-2)#(Bb-2)+3#(Cc-3)#(Cc-3)\n"
               " GENERATE 1\n TERMINATE 1\n START 1\n";
    }
    static std::vector<Factor> grid() {
        return {{"Aa", {1, 2, 3, 4, 5}}, {"Bb", {1, 2, 3}}, {"Cc", {1, 2, 3, 4}}};
    }

    [[nodiscard]] bool run(const Experiment& experiment) const {
        model().study().open(experiment);
        panel().run();
        return isRunning() && QTest::qWaitFor([&] { return !isRunning(); }, kPatience);
    }
    [[nodiscard]] bool search(const Objective& goal) const { return run({.factors = grid(), .goal = goal}); }
    [[nodiscard]] bool sweep() const {
        return run({.factors = grid(), .measures = {"V$Cost"}, .replications = 1});
    }

    [[nodiscard]] QString label(const char* name) const { return part<QLabel>(name)->text(); }
    [[nodiscard]] const ChartData& chart() const { return part<ChartWidget>("chart")->chart(); }
    void choose(const char* box, const QString& item) const { part<QComboBox>(box)->setCurrentText(item); }

    static void enter(const QStringList& fields) {
        for (const QString& typed : fields) {
            QTest::keyClicks(QApplication::focusWidget(), typed);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        }
    }
    static QList<QPointF> ringOf(const ChartData& data) {
        const auto ring = std::ranges::find(data.series, ChartSeries::Style::Ringed, &ChartSeries::style);
        return ring == data.series.end() ? QList<QPointF>() : ring->points;
    }
    static QStringList linesOfTable(const DataTable& table) {
        QStringList lines{table.headings.join('|')};
        for (const DataRow& row : table.rows) {
            QStringList cells;
            for (const DataCell& cell : row)
                cells << cell.text;
            lines << cells.join('|');
        }
        return lines;
    }
    [[nodiscard]] QTableView* pointTable() const {
        auto* table = part<QTableView>("table");
        part<QTabWidget>()->setCurrentWidget(table->parentWidget());
        return table;
    }
    [[nodiscard]] QString labText() const {
        QStringList lines;
        for (const LabPart& each :
             experimentSectionOf(*model().study().plan(), *model().study().results(), {})) {
            if (const auto* paragraph = std::get_if<LabParagraph>(&each))
                lines << paragraph->text;
            else if (const auto* table = std::get_if<DataTable>(&each))
                lines << linesOfTable(*table) << table->remarks;
            else if (const auto* picture = std::get_if<LabPicture>(&each))
                lines << picture->caption;
        }
        return lines.join('\n');
    }

private slots:
    void init() { QVERIFY(open(bowl())); }
    void cleanup() { close(); }

    void noAxesAreShownBeforeARun() {
        auto* tabs = part<QTabWidget>();
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (!tabs->isTabVisible(tab))
                continue;
            tabs->setCurrentIndex(tab);
            QVERIFY(std::ranges::none_of(panel().findChildren<ChartWidget*>(), &QWidget::isVisible));
        }
        QVERIFY(!part<QSpinBox>("budget")->isVisible());
    }

    void aQuestionLeadsToTheAnswerWhichOneUndoTakesOutOfTheModel() {
        QCOMPARE(part<QPushButton>("startMinimum")->text(), "Minimise V$Cost");
        part<QPushButton>("startMinimum")->click();
        enter({"1:5", "1:3", "1:4", "200"});
        QCOMPARE(model().study().setup().goal,
                 std::optional(Objective{.expression = "V$Cost", .budget = 200}));
        QCOMPARE(label("size"), "Points: 60.");
        QVERIFY2(runToTheEnd(), qPrintable(notes()));
        VERIFY_CONTAINS(label("answer"), "Aa=4, Bb=2, Cc=3, where V$Cost = 10");
        QCOMPARE(chart().title, "V$Cost; Bb=2, Cc=3");
        QCOMPARE(ringOf(chart()), (QList<QPointF>{{4, 10}}));
        VERIFY_CONTAINS(labText(), label("answer"));
        VERIFY_CONTAINS(labText(), "\n4|2|3|best|10|");

        choose("heldCc", "1");
        QCOMPARE(chart().title, "V$Cost; Bb=2, Cc=1");
        QCOMPARE(ringOf(chart()), (QList<QPointF>{{4, 10}}));
        const QTableView* table = pointTable();
        QVERIFY(linesOfTable(tableInView(*table)).at(1).startsWith("4|2|3|best|10|"));
        QVERIFY(table->model()->index(0, 0).data(Qt::FontRole).value<QFont>().bold());
        QVERIFY(!table->model()->index(1, 0).data(Qt::FontRole).isValid());

        part<QPushButton>("writeAnswer")->click();
        QCOMPARE(text(), bowl().replace("Aa EQU 2\nBb EQU 1\nCc EQU 1", "Aa EQU 4\nBb EQU 2\nCc EQU 3"));
        QVERIFY(part<QLabel>("written")->isVisible());
        part<QPushButton>("writeAnswer")->click();
        QTest::keyClick(part<QPushButton>("writeAnswer"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(text(), bowl());
        QTRY_VERIFY_WITH_TIMEOUT(!part<QLabel>("written")->isVisible(), kPatience);
    }

    void aMaximumKeepsItsLimits() {
        // Under 32, the greatest cost is 10 + 9 + 0 + 12.
        QVERIFY(search({"V$Cost", true, {parseLimit("V$Cost<32")}, 400}));
        VERIFY_CONTAINS(label("answer"), "Aa=1, Bb=2, Cc=1, where V$Cost = 31");
        QVERIFY(std::ranges::any_of(chart().series, [](const ChartSeries& series) {
            return series.name == "Limit" && series.points.first().y() == 32;
        }));
    }

    void theNearestPointIsNamedButNotWritten() {
        QVERIFY(search({"Aa", false, {parseLimit("V$Cost<=5")}, 400}));
        VERIFY_CONTAINS(label("answer"), "The nearest is Aa=4, Bb=2, Cc=3");
        QVERIFY(!part<QPushButton>("writeAnswer")->isVisible());
        QVERIFY(linesOfTable(tableInView(*pointTable())).at(1).startsWith("4|2|3|nearest to the limits|"));
    }

    void aSmallBudgetSaysSo() {
        QVERIFY(search({.expression = "V$Cost", .budget = 3}));
        VERIFY_CONTAINS(label("answerDetails"), "to decide");
    }

    void aGoalOrALimitThatCannotBeReadIsRefused() {
        QVERIFY(!search({.expression = "V$Cots"}));
        VERIFY_CONTAINS(notes(), "Did you mean COST?");
        part<QComboBox>("goal")->setEditText("V$Cost");
        part<QPlainTextEdit>("limits")->setPlainText("Aa is small");
        panel().run();
        VERIFY_CONTAINS(notes(), "is not a limit");
        QVERIFY(!model().study().results());
    }

    void aVastSearchShowsEveryPageAndCanBeCancelled() {
        const std::vector<double> values = parseValues("1:1000");
        model().study().open({.factors = {{"Aa", values}, {"Bb", values}, {"Cc", values}},
                              .goal = Objective{.expression = "V$Cost", .budget = 20'000}});
        panel().run();
        auto* tabs = part<QTabWidget>();
        const auto visitAll = [&] {
            for (int tab = 0; tab < tabs->count(); ++tab)
                if (tabs->isTabVisible(tab))
                    tabs->setCurrentIndex(tab);
        };
        visitAll();
        VERIFY_CONTAINS(label("answer"), "Searching");
        QVERIFY(QTest::qWaitFor([&] { return model().study().sweep()->progress().done > 0; }, kPatience));
        model().study().cancel();
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(), kPatience);
        visitAll();
        VERIFY_CONTAINS(notes(), "Cancelled");
        VERIFY_CONTAINS(label("answerDetails"), "of 1000000000");
        QCOMPARE(pointTable()->model()->rowCount(), std::ssize(model().study().results()->points()));
    }

    void theTableSortsByFiguresAndKeepsItsLinks() {
        QVERIFY(sweep());
        QTableView* table = pointTable();
        QCOMPARE(table->model()->rowCount(), 60);
        const auto clickHeading = [&](int column) {
            QHeaderView* header = table->horizontalHeader();
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionViewportPosition(column) + header->sectionSize(column) / 2, 5});
        };
        clickHeading(4);
        QCOMPARE(linesOfTable(tableInView(*table)).first(2),
                 (QStringList{"Aa|Bb|Cc|Verdict|V$Cost|±|Replications", "4|2|3|lowest V$Cost|10||1"}));
        clickHeading(4);
        QCOMPARE(linesOfTable(tableInView(*table)).at(1), "1|1|1|highest V$Cost|33||1");
        QCOMPARE(linesOfTable(tableInView(*table)).last(), "4|2|3|lowest V$Cost|10||1");
        table->setCurrentIndex(table->model()->index(59, 0));
        emit table->activated(table->currentIndex());
        QCOMPARE(part<QComboBox>("point")->currentText(), "Aa=4, Bb=2, Cc=3");
    }

    void pointsThatBreakALimitComeLast() {
        setText("Size EQU 1\n GENERATE 1\n SAVEVALUE Cost,Size\n TERMINATE 1\n START 1\n");
        QVERIFY(run({.factors = {{"Size", {1, 2, 3, 4}}},
                     .goal = Objective{"X$Cost", false, {parseLimit("X$Cost>=3")}, 100}}));
        QStringList rows;
        for (const DataRow& row : tableInView(*pointTable()).rows)
            rows << row.at(0).text + ' ' + row.at(1).text;
        QCOMPARE(rows, (QStringList{"3 best", "4 ", "1 breaks a limit", "2 breaks a limit"}));
    }

    void aUtilisationIsAFraction() {
        setText("Work EQU 2\n GENERATE 10,,0.5\n SEIZE Till\n ADVANCE Work\n RELEASE Till\n TERMINATE\n"
                " GENERATE 100\n TERMINATE 1\n START 1\n");
        QVERIFY(run({.factors = {{"Work", {4}}}, .measures = {"FR$Till"}, .replications = 2}));
        const DataTable table = tableInView(*pointTable());
        QCOMPARE(table.headings.at(1), "FR$Till (share of time)");
        QCOMPARE(table.rows.at(0).at(1).number.value(), 0.4);
    }

    void theOtherFactorsAreHeldOrFaceted() {
        QVERIFY(sweep());
        QCOMPARE(chart().title, "V$Cost; Cc=3");
        QCOMPARE(chart().series.at(1).name, "Bb=2");
        QCOMPARE(chart().series.at(1).points, (QList<QPointF>{{1, 19}, {2, 14}, {3, 11}, {4, 10}, {5, 11}}));

        choose("heldCc", "a line for each value");
        QCOMPARE(chart().title, "V$Cost (lines: 8 of 12)");
        QVERIFY(std::ranges::count(chart().series, "Bb=2, Cc=3", &ChartSeries::name) == 1);
        choose("extreme", "mark the highest");
        QCOMPARE(ringOf(chart()), (QList<QPointF>{{1, 33}}));
        choose("extreme", "mark the lowest");

        choose("heldCc", "a chart for each value");
        const QList<ChartWidget*> facets = panel().findChildren<ChartWidget*>("facet");
        QCOMPARE(std::ranges::count_if(facets, &QWidget::isVisible), 3);
        QCOMPARE(chart().series.at(1).points.at(3), QPointF(4, 22));
        QCOMPARE(facets[1]->chart().title, "V$Cost; Cc=3");
        QCOMPARE(ringOf(facets[1]->chart()), (QList<QPointF>{{4, 10}}));
        QVERIFY(chart().yScale.high >= 33.0 && facets[1]->chart().yScale == chart().yScale);

        part<QTabWidget>()->setCurrentIndex(1);
        QCOMPARE(part<ChartWidget>("heatMap")->chart().heatMap.value().values.at(5 + 3), 10.0);
    }

    void effectsAreChartedBySize() {
        part<QPushButton>("startEffects")->click();
        enter({"1,3", "1,2", "3,5"});
        QVERIFY2(runToTheEnd(), qPrintable(notes()));
        const ChartWidget* bars = part<ChartWidget>("effectsChart");
        QVERIFY(bars->isVisible());
        QCOMPARE(bars->chart().categories.first(3), (QStringList{"Cc", "Aa", "Bb"}));
        QCOMPARE(bars->chart().series.at(0).points.first(3), (QList<QPointF>{{0, 12}, {1, -8}, {2, -2}}));
        // Each of the 80 runs lies half of the effect away from the mean: 80 # 6 # 6.
        const QString row = linesOfTable(tableInView(*part<QTableView>("effects"))).at(1);
        QVERIFY2(row.startsWith("Cc|12|") && row.contains("|1|2880|2880|"), qPrintable(row));
        VERIFY_CONTAINS(part<QPlainTextEdit>("effectsText")->toPlainText(), "- 4*Aa - 2*Bb + 6*Cc");
        VERIFY_CONTAINS(labText(), row);
        VERIFY_CONTAINS(labText(), "Effects on V$Cost, by size");
    }

    void aFractionNamesItsAliases() {
        part<QPushButton>("startEffects")->click();
        QTest::keyClick(part<QComboBox>("design"), Qt::Key_Down);
        QVERIFY2(runToTheEnd(), qPrintable(notes()));
        QCOMPARE(model().study().results()->count(), 4 * 10);
        const DataTable table = tableInView(*part<QTableView>("effects"));
        QCOMPARE(table.headings.last(), "Aliased with");
        const auto row =
            std::ranges::find(table.rows, "Aa", [](const DataRow& cells) { return cells[0].text; });
        QVERIFY(row != table.rows.end());
        VERIFY_CONTAINS(row->back().text, "Bb*Cc");
        part<QTabWidget>()->setCurrentIndex(0);
        QCOMPARE(chart().series.at(0).points.size(), 4);
    }

    void pointsComeFromASpreadsheet() {
        const QTemporaryDir folder;
        const auto use = [&](const QByteArray& bytes) {
            QFile file(folder.filePath("points.csv"));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
            file.close();
            panel().usePointsFile(file.fileName());
        };
        part<QPlainTextEdit>("measures")->setPlainText("V$Cost");
        use("\xEF\xBB\xBF"
            "Aa;Cc\r\n4;3\r\n2,5;1\r\n");
        QVERIFY(!part<QLineEdit>("values")->isEnabled());
        use("Aa,Stuff\n1,2\n");
        VERIFY_CONTAINS(notes(), "no factor Stuff");
        QVERIFY2(runToTheEnd(), qPrintable(notes()));
        const DataTable table = tableInView(*pointTable());
        QCOMPARE(table.rows.size(), 2U);
        QCOMPARE(table.rows[0][2].number.value(), 12.0);
        QCOMPARE(table.rows[1][2].number.value(), 26.25);
    }

    void aWarmupMayCountTerminations() {
        setText(" GENERATE 10\n TERMINATE 1\n START 8\n");
        part<QPlainTextEdit>("measures")->setPlainText("C1");
        choose("warmupUnit", "terminations");
        part<QDoubleSpinBox>("warmup")->setValue(3);
        QVERIFY2(runToTheEnd(), qPrintable(notes()));
        QCOMPARE(model().study().results()->estimate(0, "C1").mean, 50.0);
    }

    void aFileWithAGoalAndADesignComesBack() {
        const QTemporaryDir folder;
        Experiment experiment{.model = folder.filePath("a.gps"),
                              .factors = {{"Aa", {1, 2}}, {"Bb", {1, 2}}, {"Cc", {1, 2}}},
                              .warmupCount = 7,
                              .goal =
                                  Objective{"V$Cost", true, {parseLimit("Aa>=1.5"), parseLimit("Bb<2")}, 77}};
        model().text().setFile(experiment.model);
        for (const Design& design :
             {Design{Design::Type::Fraction, 1}, Design{Design::Type::Listed, 0, {{1, 2}, {2, 1}}}}) {
            experiment.design = design;
            model().study().open(experiment);
            QCOMPARE(panel().save(folder.filePath("a.json")), "");
            QCOMPARE(readExperiment(folder.filePath("a.json")), experiment);
        }
    }

    void suggestedValuesLieAroundTheModelsOwn() {
        for (const double own : {-250.0, -1.5, 0.0, 0.003, 0.7, 1.0, 6.0, 17.0, 2.5, 20'000.0}) {
            for (const Spread spread : {Spread::Near, Spread::Wide, Spread::Ends}) {
                const std::vector<double> values = parseValues(suggestedValues({.value = own}, spread));
                QVERIFY(values.size() > 1 && values.size() < 30);
                QVERIFY(values.front() <= own && own <= values.back());
                QVERIFY(own <= 0 || values.front() > 0);
            }
        }
        QCOMPARE(suggestedValues({.value = 0.7}, Spread::Wide), "0.07:0.98:0.07");
        const Translation read =
            translateModel({"a.gps", "Gap VARIABLE 5\nCost FVARIABLE AC1\n GENERATE V$Gap\n TERMINATE\n"});
        QCOMPARE(likelyGoals(read.parsed), QStringList{"V$Cost"});
        QCOMPARE(goalCandidates(read.parsed).first(2), (QStringList{"V$Cost", "V$Gap"}));
    }
};
GPSS_TEST(AnswersTest)

} // namespace gpss::ui

#include "answers_test.moc"
