#include "tests/support/suite.h"
#include "tests/ui/diagram/diagram_support.h"
#include "ui/diagram/diagram_export.h"
#include "ui/diagram/diagram_panel.h"
#include "ui/diagram/diagram_view.h"
#include "ui/diagram/layout.h"

namespace gpss::ui {

class OverviewTest : public QObject {
    Q_OBJECT

private slots:
    void namesEverySegmentWhenZoomedOut() {
        QString text;
        QStringList expected;
        for (int shop = 1; shop <= 6; ++shop) {
            text += QString("; Orders of shop %1\n GENERATE 10\n TRANSFER .1,,Scrap%1\n").arg(shop) +
                    QString(" ADVANCE 1\n").repeated(20) +
                    QString(" TERMINATE\nScrap%1 ADVANCE 2\n TERMINATE\n").arg(shop);
            expected << QString("Orders of shop %1").arg(shop) << QString("Scrap%1").arg(shop);
        }
        DiagramPanel panel;
        panel.resize(640, 560);
        panel.setModel(parsedText(text));
        panel.show();
        panel.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&panel));
        auto* view = panel.findChild<DiagramView*>();
        view->setFocus();
        QVERIFY(view->captions().empty());

        QTest::keyClick(view, Qt::Key_0);
        const std::vector<Overview::Caption> captions = view->captions();
        QStringList names;
        for (const Overview::Caption& caption : captions) {
            names << caption.lines.join(' ');
            QVERIFY(view->viewport()->rect().adjusted(-1, -1, 1, 1).contains(caption.box.toRect()));
            QCOMPARE(std::ranges::count_if(
                         captions, [&](const auto& other) { return other.box.intersects(caption.box); }),
                     1);
        }
        names.sort();
        expected.sort();
        QCOMPARE(names, expected);

        QTest::mouseDClick(view->viewport(), Qt::LeftButton, {}, view->rectOf(90).center());
        QCOMPARE(view->zoom(), 1.0);
        QVERIFY(view->viewport()->rect().intersects(view->rectOf(90)));
    }

    void everyBlockCarriesItsNumber() {
        const Sheet sheet =
            layOut(flowOfText(" GENERATE 70\nAgain SEIZE Desk\n TRANSFER .5,,Again\n TERMINATE\n"));
        QCOMPARE(sheet.nodes.size(), 4U);
        const QByteArray svg = svgOf(sheet, "model");
        for (const Node& node : sheet.nodes) {
            const auto number = std::ranges::find(node.notes, TextRole::Number, &DiagramText::role);
            QVERIFY(number != node.notes.end());
            QCOMPARE(number->text, QString::number(node.block));
            QVERIFY(svg.contains('>' + QByteArray::number(node.block) + "</text>"));
        }
        QCOMPARE(faultsOf(sheet), QStringList());
    }
};

GPSS_TEST(OverviewTest)

} // namespace gpss::ui

#include "overview_test.moc"
