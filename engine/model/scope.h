#pragma once

#include "engine/language/syntax.h"
#include "engine/model/symbols.h"

#include <QStringList>

#include <memory>
#include <set>

namespace gpss {

/// The names that a translation knows, and its diagnostics.
class Scope {
public:
    enum class Purpose : std::uint8_t {
        Model,
        Script, ///< statements sent to a simulation
        Watch,  ///< an expression that may add no name
    };

    Scope(std::shared_ptr<const Symbols> symbols, Purpose purpose, std::vector<Diagnostic>& diagnostics);

    [[nodiscard]] const Symbols& symbols() const { return *symbols_; }
    [[nodiscard]] const std::shared_ptr<const Symbols>& shared() const { return symbols_; }
    /// The symbols, for changing. They are copied first if a simulation shares them.
    Symbols& edit();
    [[nodiscard]] const Rules& rules() const { return rulesOf(symbols_->dialect); }
    [[nodiscard]] Purpose purpose() const { return purpose_; }

    /// The name's position, after adding it if it is new.
    std::uint32_t intern(const QString& name, const Span& span);
    /// Null if it is not known.
    [[nodiscard]] const NameInfo* find(const QString& name) const;
    /// The next free slot for Expr::binding. Typed commands and watches get slot 0, which caches nothing, so
    /// that a long session does not use ever more slots.
    std::uint32_t newBinding();

    // In the older dialects, each kind of entity numbers its names from 1. The whole model is surveyed first,
    // so that no name gets a number which the model itself uses for another entity.
    void beginSurvey() { isSurveying_ = true; }
    void noteNumber(Kind kind, Cell cell, std::int64_t number);
    std::int64_t numberOf(Kind kind, Cell cell, const QString& name, const Span& span);
    void endSurvey();
    /// `EQU n,F,Q` holds for those kinds only.
    void restrictEquate(const QString& name, std::set<Kind> kinds);
    [[nodiscard]] bool isEquated(const QString& name, Kind kind) const;

    void error(const Span& span, Message message) { report(Severity::Error, span, std::move(message)); }
    void report(Severity severity, const Span& span, Message message);
    /// Says that a name is unknown, and which known one is near it.
    void reportUnknown(const QString& name, const Span& span, const QStringList& candidates);

private:
    std::int64_t assignNumber(const Symbols::EntityKey& key);

    std::shared_ptr<const Symbols> symbols_;
    Symbols* own_ = nullptr;
    Purpose purpose_;
    std::vector<Diagnostic>& diagnostics_;
    bool isSurveying_ = false;
    std::vector<Symbols::EntityKey> surveyed_;
    std::set<std::tuple<Kind, Cell, std::int64_t>> taken_;
    std::map<std::pair<Kind, Cell>, std::int64_t> lastNumbers_;
    std::map<QString, std::set<Kind>> equatedKinds_;
};

} // namespace gpss
