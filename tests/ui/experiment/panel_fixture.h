#pragma once

#include "engine/source/message_text.h"
#include "tests/engine/experiment/fixtures.h"
#include "ui/experiment/experiment_panel.h"
#include "ui/model/model.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QTest>

namespace gpss::ui {

/// A model with its Experiment panel on view.
class PanelFixture {
protected:
    static constexpr int kPatience = 120'000;

    [[nodiscard]] bool open(const QString& model) {
        model_ = std::make_unique<Model>();
        // A document announces its changes only once it has a layout, which the editor would give it.
        model_->text().document()->documentLayout();
        setText(model);
        panel_ = std::make_unique<ExperimentPanel>(&model_->study());
        panel_->resize(1000, 400);
        panel_->show();
        const bool isActive = QTest::qWaitForWindowActive(panel_.get());
        panel_->setFocus();
        return isActive;
    }
    void close() {
        panel_.reset();
        model_.reset();
        installTranslations("en");
    }

    [[nodiscard]] Model& model() const { return *model_; }
    [[nodiscard]] ExperimentPanel& panel() const { return *panel_; }
    [[nodiscard]] QString text() const { return model_->text().text(); }
    void setText(const QString& source) const { model_->text().setText(source); }
    [[nodiscard]] bool isRunning() const { return model_->study().isRunning(); }

    template <class Widget>
    Widget* part(const char* name = nullptr) const {
        return panel_->findChild<Widget*>(name);
    }
    [[nodiscard]] QString notes() const { return part<QPlainTextEdit>("notes")->toPlainText(); }

    void vary(const QString& name, const QString& values) const {
        panel_->vary(name);
        QTest::keyClicks(QApplication::focusWidget(), values);
    }

    [[nodiscard]] bool runToTheEnd() const {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return, Qt::ControlModifier);
        return isRunning() && QTest::qWaitFor([&] { return !isRunning(); }, kPatience);
    }

private:
    std::unique_ptr<Model> model_;
    std::unique_ptr<ExperimentPanel> panel_;
};

} // namespace gpss::ui
