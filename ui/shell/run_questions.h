#pragma once

#include <QObject>
#include <QPointer>

#include <functional>

class QDialog;
class QWidget;

namespace gpss::ui {

class Model;

/// Puts to the user the questions that come up when a model is run.
class RunQuestions : public QObject {
    Q_OBJECT

public:
    /// The START dialog offers `startCount`, and leaves its answer there.
    RunQuestions(Model* model, int& startCount, QWidget* page);

    void askTimeAndGo();
    void askCountAndStart();
    void askExpressionAndShow();

signals:
    /// A question is about to be asked, so the user should see whose it is.
    void attentionWanted();
    /// The user has answered a START or a SHOW dialog, and the command has been sent.
    void startSent();
    void showSent();

private:
    void askForMissingStart();
    void askTerminationCount(const QString& explanation, const std::function<void(int)>& start);
    void askAboutFile(const QString& path);
    void present(QDialog* question);
    void withdrawQuestion();
    [[nodiscard]] QWidget* questioner() const;

    Model* model_;
    int& startCount_;
    QWidget* page_;
    QString lastShown_;
    QPointer<QDialog> question_;
};

} // namespace gpss::ui
