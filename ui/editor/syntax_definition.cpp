#include "ui/editor/syntax_definition.h"

#ifdef GPSS_HAVE_KSYNTAXHIGHLIGHTING
#include "engine/language/fields.h"
#include "engine/language/words.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <QMap>
#endif

namespace gpss::ui {

#ifdef GPSS_HAVE_KSYNTAXHIGHLIGHTING
namespace {

/// The words for a definition's keyword lists, by the lists' names.
QMap<QString, QStringList> keywordListsOf(Dialect dialect) {
    QMap<QString, QStringList> lists{{"procedures", procedureNames(dialect)},
                                     {"PLUS keywords", wordsIn(kPlusKeywords)}};
    for (const VerbInfo& verb : verbs()) {
        lists["conditions"] << wordsIn(verb.conditions);
        if (!verb.conditions.empty())
            lists["blocks with a condition"] << toText(verb.name);
        if (!verb.isIn(dialect))
            continue;
        const QString group = verb.isBlock() ? "blocks" : "commands";
        lists[group] << toText(verb.name);
        if (!verb.needsOperands())
            lists[group + (verb.operandCount(dialect) == 0 ? " with no operands" : " with optional operands")]
                << toText(verb.name);
        for (const OperandInfo& operand : verb.operands)
            lists["operand keywords"] << wordsIn(verb.verb == Verb::Print ? "" : operand.keywords);
    }
    // A definition cannot tell one operand from another, so it gets no keyword that is common as a name or an
    // SNA.
    lists["operand keywords"].removeIf(
        [](const QString& word) { return word.size() == 1 || snaNamed(Key(word), Dialect::H) != nullptr; });
    return lists;
}

class LoadedDefinition final : public SyntaxDefinition, private KSyntaxHighlighting::AbstractHighlighter {
public:
    LoadedDefinition(const KSyntaxHighlighting::Definition& loaded, Dialect dialect) : dialect_(dialect) {
        setDefinition(loaded);
    }

    std::vector<Token> tokensOf(const QString& line, int& state) override {
        const KSyntaxHighlighting::State next =
            highlightLine(withPlainPunctuation(line), states_.value(state));
        if (!states_.contains(next))
            states_.append(next);
        state = static_cast<int>(states_.indexOf(next));
        std::erase_if(tokens_, [&](const Token& token) {
            const int end = token.start + token.length;
            return token.role == Token::Role::Attribute &&
                   !isAttributeWord(QStringView(line).mid(token.start, token.length),
                                    end < line.size() ? line[end] : QChar(), dialect_);
        });
        return std::exchange(tokens_, {});
    }

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override {
        static const QStringList kRoles{"Comment", "Directive", "Block",     "Command", "Label",
                                        "Keyword", "Attribute", "Procedure", "Number",  "String"};
        if (const auto role = kRoles.indexOf(format.name()); role >= 0 && length > 0)
            tokens_.push_back({offset, length, static_cast<Token::Role>(role)});
    }

    Dialect dialect_;
    QList<KSyntaxHighlighting::State> states_{KSyntaxHighlighting::State()};
    std::vector<Token> tokens_;
};

} // namespace

std::unique_ptr<SyntaxDefinition> SyntaxDefinition::load(Dialect dialect) {
    static const KSyntaxHighlighting::Repository kRepository;
    auto definition = kRepository.definitionForName(toText(rulesOf(dialect).title));
    if (!definition.isValid())
        return nullptr;
    const QMap<QString, QStringList> lists = keywordListsOf(dialect);
    for (const QString& name : definition.keywordLists()) {
        QStringList words = definition.keywordList(name) + lists.value(name);
        words.removeDuplicates();
        definition.setKeywordList(name, words);
    }
    return std::make_unique<LoadedDefinition>(definition, dialect);
}
#else
std::unique_ptr<SyntaxDefinition> SyntaxDefinition::load(Dialect /*dialect*/) {
    return nullptr;
}
#endif

} // namespace gpss::ui
