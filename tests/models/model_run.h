#pragma once

#include "engine/driver/model_host.h"
#include "engine/runtime/simulation.h"

namespace gpss::test {

/// Translates a model and runs it as far as it goes, keeping all that it says.
class ModelRun : public ModelHost {
public:
    enum class Pace : std::uint8_t { Running, Stepping };

    explicit ModelRun(const SourceFile& source, const ModelOptions& options = {},
                      const RunSettings& settings = {}, Pace pace = Pace::Running);

    /// Sends a statement, and runs on.
    void send(const QString& statement);

    /// A number, a string in quotes, or else the cause for which there is no value.
    [[nodiscard]] QString valueOf(const QString& expression) const;
    /// NaN if there is no number.
    [[nodiscard]] double numberOf(const QString& expression) const;
    [[nodiscard]] QString report() const;
    /// The first error of translation, or else the abnormal stop.
    [[nodiscard]] std::optional<Diagnostic> failure() const;
    [[nodiscard]] QString failureText() const;

    void print(const std::string& line) override { journal << QString::fromStdString(line); }
    void warn(const Diagnostic& diagnostic) override { warnings.push_back(diagnostic); }

    std::vector<Diagnostic> diagnostics;
    std::vector<Diagnostic> warnings;
    std::optional<Simulation> simulation;
    Outcome outcome = Outcome::Failed;
    int reportCount = 0;
    QStringList journal; ///< with what PRINT has printed

private:
    void runOn();

    Pace pace_;
};

/// Cause and advice.
QString textOf(const Diagnostic& diagnostic);

} // namespace gpss::test
