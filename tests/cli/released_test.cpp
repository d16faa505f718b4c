// The command lines that release 1.0's manual showed, on the files that it stored.

#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <algorithm>

namespace gpss {
namespace {

/// A later release may add keys to an object, but must keep the old ones and their values.
bool keepsAllOf(const QJsonValue& now, const QJsonValue& before) {
    if (before.isObject()) {
        return std::ranges::all_of(before.toObject().keys(),
                                   [&](const QString& key) { return keepsAllOf(now[key], before[key]); });
    }
    if (!before.isArray())
        return now == before;
    const qsizetype size = before.toArray().size();
    for (qsizetype index = 0; index < size; ++index) {
        if (!keepsAllOf(now[index], before[index]))
            return false;
    }
    return now.toArray().size() == size;
}

QJsonValue parsedJson(const QByteArray& text) {
    const QJsonDocument document = QJsonDocument::fromJson(text);
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

} // namespace

class ReleasedTest : public QObject {
    Q_OBJECT

    const QString folder_ = test::sourcePath("tests/released/1.0");

private slots:
    void printsWhatItPrinted_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("command");
        const QString table = test::readFile(folder_ + "/commands.tsv");
        for (const QString& line : table.split('\n', Qt::SkipEmptyParts)) {
            const QString name = line.section('\t', 0, 0);
            QTest::newRow(qPrintable(name)) << name << line.section('\t', 1);
        }
    }

    void printsWhatItPrinted() {
        QFETCH(QString, name);
        QFETCH(QString, command);
        const test::ProgramResult result = test::runGpss(QProcess::splitCommand(command), folder_);
        QCOMPARE(result.exitCode, 0);
        const QByteArray before = test::readFile(folder_ + "/printed/" + name);
        if (name.endsWith(".json")) {
            QVERIFY(!QJsonDocument::fromJson(before).isEmpty());
            QVERIFY(keepsAllOf(parsedJson(result.output.toUtf8()), parsedJson(before)));
        } else {
            QCOMPARE(result.output, QString::fromUtf8(before));
        }
    }
};
GPSS_TEST(ReleasedTest)

} // namespace gpss

#include "released_test.moc"
