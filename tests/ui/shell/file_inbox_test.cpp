#include "tests/support/suite.h"
#include "ui/kit/owner_lock.h"
#include "ui/shell/file_inbox.h"

#include <QFileOpenEvent>
#include <QTemporaryDir>

#include <future>

namespace gpss::ui {

class FileInboxTest : public QObject {
    Q_OBJECT

private slots:
    void aSecondProgramGivesItsFilesToTheFirst() {
        QStringList opened;
        FileInbox first;
        first.deliverTo([&](const QString& path) { opened << path; });
        const QStringList paths{QDir::temp().filePath("Моя модель.gps"), "relative.gps"};
        auto second = std::async(std::launch::async, [&] { return FileInbox().handOver(paths); });
        QTRY_COMPARE(opened, QStringList({paths[0], QDir::current().filePath("relative.gps")}));
        QVERIFY(second.get());
    }

    void theFirstProgramKeepsItsFiles() { QVERIFY(!FileInbox().handOver({"model.gps"})); }

    void aWindowThatDoesNotAnswerGetsNoFileLater() {
        FileInbox busy;
        QVERIFY(!FileInbox().handOver({"model.gps"}, std::chrono::milliseconds(30)));
        QStringList opened;
        busy.deliverTo([&](const QString& path) { opened << path; });
        QCOMPARE(opened, QStringList());
    }

    void aDeadOwnersLockIsTakenEvenIfItBearsOurNumber() {
        const QTemporaryDir folder;
        QLockFile alive(folder.filePath("alive"));
        QVERIFY(takeIfUnowned(alive));
        QVERIFY(QFile::copy(folder.filePath("alive"), folder.filePath("dead")));
        QLockFile rival(folder.filePath("alive"));
        QLockFile heir(folder.filePath("dead"));
        QVERIFY(!takeIfUnowned(rival));
        QVERIFY(takeIfUnowned(heir));
    }

    void theFindersEventOpensAFile() {
        QStringList opened;
        FileInbox inbox;
        inbox.deliverTo([&](const QString& path) { opened << path; });
        QFileOpenEvent event(QStringLiteral("/models/bank.gps"));
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
        QCOMPARE(opened, QStringList("/models/bank.gps"));
    }
};
GPSS_TEST(FileInboxTest)

} // namespace gpss::ui

#include "file_inbox_test.moc"
