#include "tests/support/suite.h"
#include "ui/kit/clipboard.h"
#include "ui/kit/latest_job.h"
#include "ui/kit/saving.h"
#include "ui/kit/table_export.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QScopeGuard>
#include <QSemaphore>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace gpss::ui {

class KitTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheLatestJobIsDelivered() {
        QList<int> delivered;
        QList<int> computed;
        QSemaphore gate;
        LatestJob<int> job([&](int result) { delivered.append(result); });
        for (const int number : {1, 2, 3}) {
            job.start([&, number] {
                gate.acquire();
                computed.append(number);
                return number;
            });
        }
        gate.release(3);
        QTRY_VERIFY(!job.isPending());
        QCOMPARE(computed, (QList{1, 3}));
        QCOMPARE(delivered, QList{3});
    }

    void aCancelledJobIsNotDelivered() {
        bool isDelivered = false;
        QSemaphore done;
        LatestJob<int> job([&](int) { isDelivered = true; });
        job.start([&] {
            done.release();
            return 1;
        });
        job.cancel();
        done.acquire();
        QTest::qWait(100);
        QVERIFY(!isDelivered);
    }

    void aCopiedTableHoldsNoFormula() {
        copyTables(std::vector{DataTable{{},
                                         {"@Name", "<i>"},
                                         {rowOfTexts({" =1+1", "-1.5"}), rowOfTexts({"a\t=B1", "\"=2\""}),
                                          rowOfTexts({"[1,ASAP,-,0,1]", "x,=3"})}}});
        const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
        QCOMPARE(copied->text(),
                 "'@Name\t<i>\n'=1+1\t-1.5\na =B1\t\"\"\"=2\"\"\"\n[1,ASAP,-,0,1]\t\"x,=3\"\n");
        QVERIFY(copied->html().contains("<th>&lt;i&gt;</th>"));
        QVERIFY(copied->html().contains("<td>'=1+1</td>"));
    }

    void aViewIsCopiedInTheUsersLocale() {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(QLocale::Russian));
        QTableWidget view(2, 2);
        view.setHorizontalHeaderLabels({"A", "B.1"});
        const QStringList texts{"-1234.5", "2.5e-07", "1.5", "[1,2.5]"};
        for (int cell = 0; cell < texts.size(); ++cell)
            view.setItem(cell / 2, cell % 2, new QTableWidgetItem(texts[cell]));
        view.item(1, 0)->setData(kDataCellRole, QVariant::fromValue(DataCell{"1.5"})); // a model's string
        offerTable(&view, [] { return QStringList{"Old.", ""}; });
        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
        const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
        QCOMPARE(copied->text(), "A\tB.1\n-1234,5\t2,5e-07\n1.5\t[1,2.5]\nOld.\n");
        QVERIFY(copied->html().contains("<td>-1234,5</td>"));
        QVERIFY(copied->html().contains("@\">1.5</td>"));

        view.selectColumn(1);
        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "B.1\n2,5e-07\n[1,2.5]\nOld.\n");
    }

    void anSvgNamesAGenericFontFamily() {
        QXmlStreamReader svg(drawSvg({50, 50}, "</title>&", [](QPainter& painter) {
            for (const char* family : {"Sans Serif", "DejaVu Sans"}) {
                painter.setFont(QFont(family));
                painter.drawText(5, 20, "text");
            }
        }));
        QStringList families;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                families.append(svg.attributes().value("font-family").toString());
        }
        QVERIFY(!svg.hasError());
        QCOMPARE(families, (QStringList{"sans-serif", "'DejaVu Sans', sans-serif"}));
    }

    void aFailureToSaveNamesTheFile() {
        const QTemporaryDir folder;
        QCOMPARE(writeFile(folder.filePath("table.csv"), "1"), "");
        QVERIFY(writeFile(folder.filePath("missing/table.csv"), "1").contains("table.csv"));
    }
};

GPSS_TEST(KitTest)

} // namespace gpss::ui

#include "kit_test.moc"
