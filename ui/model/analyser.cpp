#include "ui/model/analyser.h"

#include "engine/analysis/name_index.h"
#include "engine/driver/model_checks.h"

namespace gpss::ui {
namespace {

constexpr int kPauseMilliseconds = 50;

AnalysisPtr analyse(const Analyser::Input& input) {
    auto analysis = std::make_shared<Analysis>();
    analysis->translation = std::make_shared<const Translation>(translateModel(input.source, input.options));
    const ParsedModel& model = analysis->translation->parsed;
    analysis->diagnostics = diagnosticsOf(*analysis->translation, input.options);
    analysis->names = std::make_shared<const NameIndex>(model);
    return analysis;
}

} // namespace

Analyser::Analyser(std::function<Input()> input)
    : input_(std::move(input)), job_([this](AnalysisPtr analysis) { publish(std::move(analysis)); }) {
    pause_.setSingleShot(true);
    pause_.setInterval(kPauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this,
            [this] { job_.start([text = input_()] { return analyse(text); }); });
    pause_.start();
}

void Analyser::invalidate() {
    isFresh_ = false;
    job_.cancel();
    pause_.start();
}

AnalysisPtr Analyser::fresh() {
    if (!isFresh())
        publish(analyse(input_()));
    return newest_;
}

void Analyser::publish(AnalysisPtr analysis) {
    isFresh_ = true;
    pause_.stop();
    job_.cancel();
    // Freeing a large model takes as long as painting a keystroke.
    job_.discard(std::exchange(newest_, std::move(analysis)));
    const AnalysisPtr current = newest_;
    emit analysed(current);
}

} // namespace gpss::ui
