#pragma once

#include <QObject>
#include <QPointer>

class QDialog;
class QWidget;

namespace gpss::ui {

class Model;

/// Puts to the user the questions that come up when a model is run.
class RunQuestions : public QObject {
    Q_OBJECT

public:
    RunQuestions(Model* model, QWidget* page);

    void askTimeAndGo();

signals:
    /// A question is about to be asked, so the user should see whose it is.
    void attentionWanted();

private:
    void askTerminationCount();
    void askAboutFile(const QString& path);
    void present(QDialog* question);
    void withdrawQuestion();
    [[nodiscard]] QWidget* questioner() const;

    Model* model_;
    QWidget* page_;
    QPointer<QDialog> question_;
};

} // namespace gpss::ui
