#include "engine/course/prediction.h"
#include "tests/support/suite.h"
#include "tests/ui/teaching/classroom.h"
#include "ui/teaching/predict_panel.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>

namespace gpss::ui {

class PredictTest : public QObject {
    Q_OBJECT

    using Chain = Whereabouts::Chain;

    std::unique_ptr<Classroom> room_;
    std::unique_ptr<PredictPanel> panel_;

    [[nodiscard]] QString label(const QString& name) const {
        return panel_->findChild<QLabel*>(name)->text();
    }

    void place(int transaction, Chain chain, int block) const {
        panel_->findChild<QComboBox*>(QString("chain%1").arg(transaction))
            ->setCurrentIndex(static_cast<int>(chain));
        panel_->findChild<QComboBox*>(QString("block%1").arg(transaction))->setCurrentIndex(block);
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
        place(1, Chain::Future, 5);
        enter("80,0");
        QCOMPARE(label("prompt"), "All your answers are right.");
    }

    void aWrongAnswerIsToldWhatAndWhy() {
        stepPhases(3);
        place(3, Chain::Future, 5);
        place(1, Chain::Destroyed, 7);
        enter("150");
        QCOMPARE(label("prompt"), "Mistakes: 3.");
        QCOMPARE(label("clockRemark"), "✗ Wrong. The clock stays at 140: it never moves during a scan.");
        QCOMPARE(label("remark3"),
                 "✗ Wrong. Block 3 (SEIZE) refuses it, because transaction 1 holds PRIBOR. It stays "
                 "in block 2 (QUEUE), on the CEC.");
        QVERIFY(label("remark1").contains("its time, 150, has not come"));
        QCOMPARE(label("remark2"), "✓ Right.");
    }

    void aRefusalThatARescanUndoesIsNotTheAnswer() {
        stepPhases(5);
        place(1, Chain::Destroyed, 5);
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
        place(3, Chain::Other, 2);
        enter("140");
        QCOMPARE(label("prompt"), "All your answers are right.");
        stepPhases(1);
        place(1, Chain::Destroyed, 0);
        place(3, Chain::Future, 5);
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
