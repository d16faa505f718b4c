#include "engine/course/prediction.h"
#include "tests/support/suite.h"
#include "tests/ui/teaching/classroom.h"
#include "ui/teaching/predict_panel.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace gpss::ui {

class PredictTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Classroom> room_;
    std::unique_ptr<PredictPanel> panel_;

    [[nodiscard]] QString label(const QString& name) const {
        return panel_->findChild<QLabel*>(name)->text();
    }

    [[nodiscard]] QString mark(int transaction) const {
        return panel_->findChild<QWidget*>(QString("mark%1").arg(transaction))->accessibleName();
    }

    void place(int transaction, Place chain, int block, const QString& time = {}) const {
        auto* chains = panel_->findChild<QComboBox*>(QString("chain%1").arg(transaction));
        chains->setCurrentIndex(chains->findData(static_cast<int>(chain)));
        panel_->findChild<QComboBox*>(QString("block%1").arg(transaction))->setCurrentIndex(block);
        panel_->findChild<QLineEdit*>(QString("time%1").arg(transaction))->setText(time);
    }

    void enter(const QString& text = {}) const {
        QTest::keyClicks(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(room_->settle());
    }

    void stepPhases(int count) const {
        for (int phase = 0; phase < count; ++phase)
            room_->session.step(StepSize::Phase);
        QVERIFY(room_->settle());
    }

private slots:
    void init() {
        room_ = std::make_unique<Classroom>();
        panel_ = std::make_unique<PredictPanel>(&room_->session);
        connect(&room_->session, &Session::modelNeeded, this, [this] {
            if (!room_->session.isLoaded())
                room_->load(lectureModel());
        });
        panel_->show();
        QVERIFY(QTest::qWaitForWindowActive(panel_.get()));
        panel_->setFocus();
        enter();
    }
    void cleanup() {
        panel_.reset();
        room_.reset();
    }

    void aRightAnswerIsTypedWithTheKeyboardAlone() {
        QVERIFY(label("prompt").contains("after the clock update"));
        QTest::keyClicks(QApplication::focusWidget(), "80");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Up);
        enter();
        QCOMPARE(label("prompt"), "All your answers are right.");
        QCOMPARE(room_->session.frame()->clock, 80.0);
        enter();
        QVERIFY(label("prompt").contains("after the scan"));
        place(1, Place::Future, 5, "150");
        enter("80,0");
        QCOMPARE(label("prompt"), "All your answers are right.");
    }

    void aWrongAnswerIsToldWhatAndWhy() {
        stepPhases(3);
        place(3, Place::Future, 5);
        place(1, Place::Nowhere, 7);
        enter("150");
        QCOMPARE(label("prompt"), "Mistakes: 3.");
        QCOMPARE(label("clockRemark"), "The clock stays at 140: it never moves during a scan.");
        QCOMPARE(label("remark3"), "Block 3 (SEIZE) refuses it, because transaction 1 holds PRIBOR. It stays "
                                   "in block 2 (QUEUE), on the CEC.");
        QVERIFY(label("remark1").contains("its time, 150, has not come"));
        QCOMPARE(mark(2), "Right.");
        QCOMPARE(mark(3), "Wrong.");
    }

    void aRefusalThatARescanUndoesIsNotTheAnswer() {
        stepPhases(5);
        place(1, Place::Nowhere, 5);
        enter("150");
        QCOMPARE(label("prompt"), "Mistakes: 1.");
        QVERIFY(label("remark3").contains(
            "Block 5 (ADVANCE) delays the transaction by 45, so it waits on the FEC until 195."));
    }

    void thoseOnOtherChainsAreAskedAboutToo() {
        SourceFile model = lectureModel();
        model.text += ";@scheduler chains\n";
        room_->load(model);
        stepPhases(4);
        place(3, Place::Delay, 2);
        enter("140");
        QCOMPARE(label("prompt"), "All your answers are right.");
        stepPhases(1);
        place(1, Place::Nowhere, 0);
        place(3, Place::Future, 5, "195");
        enter("150");
        QCOMPARE(label("prompt"), "All your answers are right.");
    }

    void theChainAndTheTimeAreMarked_data() {
        QTest::addColumn<QString>("blocks");
        QTest::addColumn<int>("chain");
        QTest::addColumn<QString>("time");
        QTest::addColumn<QString>("marked");
        const auto row = [](const char* name, const char* blocks, Place chain, const char* time,
                            const char* marked) {
            QTest::newRow(name) << QString(blocks) << static_cast<int>(chain) << QString(time)
                                << QString(marked);
        };
        row("the right chain", "MARK|MARK|GATE LS Door", Place::Retry, "", "Right. ");
        row("another chain", "MARK|MARK|GATE LS Door", Place::Delay, "", "Wrong. .* for the retry chain.");
        row("a user chain", "MARK|LINK Shelf,FIFO", Place::Match, "", "Wrong. .* on the user chain .*");
        row("the right time", "ASSIGN 1,2.5|ADVANCE P1", Place::Future, "12,5", "Right. ");
        row("the interval for the time", "MARK|ADVANCE 4", Place::Future, "4",
            "Wrong. .*time is not.* until 14.");
        row("no time", "MARK|ADVANCE 4", Place::Future, "", "Wrong. .*time is not.*");
        row("a spread", "MARK|ADVANCE 4,2", Place::Future, "", "Right. Chance decided.*");
        row("a distribution", "MARK|ADVANCE (Exponential(1,0,4))", Place::Future, "",
            "Right. Chance decided.*");
        row("a stored draw", "ASSIGN 1,(RN1+1)|ADVANCE P1", Place::Future, "", "Right. Chance decided.*");
        row("a draw that is not used", "ASSIGN 1,RN1|ADVANCE 4", Place::Future, "", "Wrong. .*");
    }
    void theChainAndTheTimeAreMarked() {
        QFETCH(QString, blocks);
        QFETCH(int, chain);
        QFETCH(QString, time);
        QFETCH(QString, marked);
        room_->load({"a.gps", ("GENERATE 10|" + blocks + "|TERMINATE 1|START 5|").replace('|', '\n')});
        stepPhases(2);
        place(1, static_cast<Place>(chain), 3, time);
        enter("10");
        const QString shown = mark(1) + ' ' + label("remark1");
        QVERIFY2(QRegularExpression(QRegularExpression::anchoredPattern(marked)).match(shown).hasMatch(),
                 qPrintable(shown));
    }

    void theTimeIsReachedWithTab() {
        stepPhases(1);
        QTest::keyClicks(QApplication::focusWidget(), "80");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QTest::keyClicks(QApplication::focusWidget(), "5");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        enter("150");
        QCOMPARE(label("prompt"), "All your answers are right.");
    }

    void aClockThatIsNoNumberStepsNothing() {
        enter("soon");
        QCOMPARE(room_->session.frame()->clock, 0.0);
        QCOMPARE(label("clockRemark"), "Type the clock as a number.");
    }

    void theQuestionNamesThePhaseThatComes_data() {
        QTest::addColumn<QString>("scheduler");
        QTest::newRow("scan") << "scan";
        QTest::newRow("chains") << "chains";
    }
    void theQuestionNamesThePhaseThatComes() {
        QFETCH(QString, scheduler);
        room_->load({"a.gps", ";@scheduler " + scheduler +
                                  "\n GENERATE ,,,2\n SEIZE Desk\n ADVANCE 5\n RELEASE Desk\n"
                                  " TERMINATE 1\n START 1,NP\n START 1\n"});
        stepPhases(1);
        int asked = 0;
        while (const std::optional<Question> question = questionOf(runViewOf(*room_->session.frame()))) {
            stepPhases(1);
            QCOMPARE(room_->session.frame()->phase, question->phase);
            ++asked;
        }
        QCOMPARE_GE(asked, 6);
    }
};
GPSS_TEST(PredictTest)

} // namespace gpss::ui

#include "predict_test.moc"
