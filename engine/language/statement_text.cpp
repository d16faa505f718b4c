#include "engine/language/statement_text.h"

#include "engine/language/words.h"

namespace gpss {

QString numberTextOf(const Statement& statement) {
    return statement.blockNumber > 0 ? QString::number(statement.blockNumber) : QString();
}

QString verbTextOf(Verb verb, Condition condition) {
    return (toText(infoOf(verb).name) + u' ' + toText(infoOf(condition).name)).trimmed();
}

QStringList operandTextsOf(const Statement& statement) {
    QStringList texts;
    for (const Operand& operand : statement.operands)
        texts << operand.text;
    while (!texts.isEmpty() && texts.last().isEmpty())
        texts.removeLast();
    const Verb verb = statement.verb;
    if ((verb == Verb::Let || verb == Verb::Blet || verb == Verb::Do) && texts.size() > 1) {
        const QString target = texts.takeFirst();
        texts.first().prepend(target + u'=');
    }
    return texts;
}

QString statementTextOf(const Statement& statement) {
    const QString verb = verbTextOf(statement.verb, statement.condition);
    const QStringList operands = operandTextsOf(statement);
    return operands.isEmpty() ? verb : verb + u' ' + operands.join(u',');
}

} // namespace gpss
