#pragma once

#include "engine/driver/model_host.h"
#include "ui/kit/latest_job.h"
#include "ui/model/analysis.h"

#include <QTimer>

namespace gpss::ui {

/// Keeps an analysis of a changing text, computing it off the window's thread.
class Analyser : public QObject {
    Q_OBJECT

public:
    struct Input {
        SourceFile source;
        ModelOptions options;
    };

    explicit Analyser(std::function<Input()> input);

    /// The input has changed. The analysis follows once it has been still for a moment.
    void invalidate();
    [[nodiscard]] bool isFresh() const { return isFresh_; }
    [[nodiscard]] const AnalysisPtr& newest() const { return newest_; }
    AnalysisPtr fresh();

signals:
    void analysed(const gpss::ui::AnalysisPtr& analysis);

private:
    void publish(AnalysisPtr analysis);

    std::function<Input()> input_;
    AnalysisPtr newest_;
    bool isFresh_ = false;
    QTimer pause_;
    LatestJob<AnalysisPtr> job_;
};

} // namespace gpss::ui
