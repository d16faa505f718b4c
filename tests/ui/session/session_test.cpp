#include "engine/report/report.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/ui/session/session_fixtures.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace gpss::ui {

using test::programOf;
using test::settles;

class SessionTest : public QObject {
    Q_OBJECT

    static bool getsRunning(const Session& session) {
        return QTest::qWaitFor([&] { return session.frame()->status == Status::Running; },
                               test::kSessionPatience);
    }

private slots:
    void stepsQueueUp() {
        Session session;
        session.load({test::caseProgram("lecture.gps")});
        test::stepPhases(session, 10);
        session.stepBack(StepSize::Phase);
        QVERIFY(settles(session));
        QCOMPARE(writePhaseTable(session.frame()->phaseRows, TableFormat::Csv, Wording::Fixed).toUtf8(),
                 test::readFile(test::sourcePath("tests/models/cases/lecture.trace.csv")));
        QCOMPARE(session.frame()->status, Status::Paused);
    }

    void stepsWaitForALongOne() {
        Session session;
        session.load({programOf("GENERATE 5\nASSIGN 1,100000\nAgain LOOP 1,Again\nTERMINATE 1\nSTART 9")});
        test::stepPhases(session, 4);
        QVERIFY(settles(session));
        QCOMPARE(session.frame()->clock, 10);
        QCOMPARE(session.frame()->phase, Phase::ClockUpdate);
    }

    void aReportComesOnce() {
        Session session;
        const QSignalSpy reports(&session, &Session::reportMade);
        const QSignalSpy running(&session, &Session::runningChanged);
        session.load({programOf(test::slowServer())});
        for (int pass = 0; pass < 2; ++pass) {
            session.seekTick(2);
            session.run();
            QVERIFY(session.isRunning());
            QVERIFY(settles(session));
            QCOMPARE(session.frame()->status, Status::Finished);
            QCOMPARE(session.frame()->report->endTime, 110);
        }
        QCOMPARE(reports.size(), 1);
        QCOMPARE(running.size(), 4);
    }

    void anEndlessModelCanBePaused_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<bool>("steps");
        const QString spinning = "GENERATE 5\nAgain TRANSFER ,Again\nSTART 1";
        QTest::newRow("the clock goes on") << "GENERATE 5\nTERMINATE\nSTART 1" << false;
        QTest::newRow("the clock stands") << spinning << false;
        QTest::newRow("in a step") << spinning << true;
    }

    void anEndlessModelCanBePaused() {
        QFETCH(QString, model);
        QFETCH(bool, steps);
        Session session;
        session.load({.program = programOf(model), .settings = {.stallLimit = std::uint64_t{1} << 60U}});
        if (steps)
            test::stepPhases(session, 5);
        else
            session.run();
        QVERIFY(getsRunning(session));
        session.pause();
        QVERIFY(settles(session));
        QCOMPARE(session.frame()->status, Status::Paused);
        QVERIFY(!session.frame()->phaseRows.empty());
        QVERIFY(!session.frame()->sentences.empty());
    }

    void anEndlessProcedureCanBePausedAndClosed() {
        Session session;
        session.load({programOf(
            "GENERATE 5\nPLUS (Spin())\nPROCEDURE Spin() BEGIN WHILE (1) DO Turns = 1; END;\nSTART 1")});
        test::stepPhases(session, 3);
        session.pause();
        QVERIFY(settles(session));
        QCOMPARE(session.frame()->status, Status::Paused);
        session.run(); // and the destructor must come back
    }

    void aNewModelDropsTheOldFrames() {
        Session session;
        session.load({programOf("GENERATE 5\nTERMINATE\nSTART 1")});
        session.run();
        QVERIFY(getsRunning(session));
        const QSignalSpy frames(&session, &Session::frameChanged);
        session.load({test::caseProgram("lecture.gps")});
        QVERIFY(settles(session));
        for (const QList<QVariant>& arguments : frames)
            QCOMPARE(arguments.front().value<FramePtr>()->blocks.size(), 9U);
        session.load({});
        QVERIFY(settles(session));
        QCOMPARE(session.frame()->status, Status::Empty);
    }

    void aMissingStartIsAskedFor() {
        Session session;
        connect(&session, &Session::startNeeded, &session, [&] { session.start(2); });
        session.load({programOf(test::slowServer(""))});
        session.step(StepSize::Phase);
        QVERIFY(settles(session));
        QCOMPARE(session.frame()->phase, Phase::Input);
        session.restart();
        session.run();
        QVERIFY(settles(session));
        QCOMPARE(session.frame()->clock, 60);
    }

    void playingStopsAtABreakpoint() {
        Session session;
        session.setLineBreakpoints({{Breakpoint::Type::Line, 2}});
        session.setPlaySpeed(30);
        session.setPlayStep(StepSize::Phase);
        session.load({programOf(test::slowServer())});
        session.play();
        QVERIFY(session.isPlaying());
        QVERIFY(settles(session));
        QCOMPARE(session.frame()->stop, Stop::Breakpoint);
        QCOMPARE(session.frame()->active->currentBlock, 2);
    }

    void aFrameHoldsOnlyTheRowsInView() {
        Session session;
        const ChainRef future{Place::Future, {}};
        session.load({programOf("GENERATE ,,,5000\nADVANCE (XN1)\nTERMINATE 1\nSTART 1")});
        session.run();
        auto viewer = std::make_unique<QObject>();
        session.setRowsInView(viewer.get(), {{future, 3000, 10}});
        QVERIFY(settles(session));
        QCOMPARE(session.frame()->futureSize, 4999U);
        QCOMPARE(session.frame()->rowAt(future, 3009)->number, 3011);
        QVERIFY(!session.frame()->rowAt(future, 3010));
        viewer.reset();
        QVERIFY(settles(session));
        QVERIFY(!session.frame()->rowAt(future, 3009));
    }

    void anExpressionIsEvaluated() {
        Session session;
        const QSignalSpy values(&session, &Session::evaluated);
        session.load({programOf(test::slowServer())});
        session.go(Goal::toTime(35));
        QVERIFY(settles(session));
        session.evaluate("Q$Line");
        session.evaluate("1+");
        QVERIFY(settles(session));
        QCOMPARE(values, (QList<QVariantList>{{"Q$Line", "2"}, {"1+", QString()}}));
    }

    void aFileOutsideTheFolderIsAskedAbout() {
        const QTemporaryDir home;
        const QTemporaryDir elsewhere;
        const QString path = elsewhere.filePath("out.txt");
        const auto program =
            programOf("GENERATE 5\nOPEN (\"" + path + "\")\nWRITE 1\nCLOSE\nTERMINATE 1\nSTART 1");
        for (const bool isAllowed : {false, true}) {
            Session session;
            connect(&session, &Session::fileRequested, &session,
                    [&] { session.answerFileRequest(isAllowed); });
            session.load({program, home.filePath("model.gps")});
            session.run();
            QVERIFY(settles(session));
            QCOMPARE(session.frame()->status, isAllowed ? Status::Finished : Status::Failed);
            QCOMPARE(QFile::exists(path), isAllowed);
        }
    }
};
GPSS_TEST(SessionTest)

} // namespace gpss::ui

#include "session_test.moc"
