#include "ui/help/page_html.h"

#include "engine/language/parser.h"
#include "engine/language/words.h"
#include "engine/source/message_text.h"

#include <algorithm>

namespace gpss::ui {
namespace {

QString tableRow(const QString& head, const QString& html) {
    return "<tr><td style='padding-right:12px; white-space:nowrap'>" + head + "</td><td>" + html +
           "</td></tr>";
}

QString tableOf(const QString& rows) {
    return rows.isEmpty() ? rows : "<table cellpadding='2' cellspacing='0'>" + rows + "</table>";
}

const SnaInfo* snaOfPage(const ManualPage& page) {
    const auto found = std::ranges::find(snas(), Key(page.key).view(), &SnaInfo::name);
    return found == snas().end() ? nullptr : &*found;
}

} // namespace

std::vector<PageHtml::Section> PageHtml::sections() const {
    std::vector<Section> sections{
        {tr("Blocks")}, {tr("Commands")}, {tr("System numerical attributes")}, {tr("Procedures")}};
    for (const VerbInfo& verb : verbs()) {
        if (verb.isIn(dialect_))
            sections[verb.isBlock() ? 0 : 1].words << toText(verb.name);
    }
    for (const SnaInfo& sna : snas()) {
        if ((sna.dialects & setOf(dialect_)) != 0)
            sections[2].words << toText(sna.name);
    }
    sections[3].words = procedureNames(dialect_);
    sections[3].words.removeIf([](const QString& word) { return verbNamed(Key(word)) != nullptr; });
    for (Section& section : sections)
        section.words.sort();
    std::erase_if(sections, [](const Section& section) { return section.words.isEmpty(); });
    return sections;
}

QString PageHtml::contents() const {
    QString html = "<h2>" + tr("%1 reference").arg(toText(rulesOf(dialect_).title)) + "</h2><p>" +
                   faint(tr("In the editor, F1 opens the page for the word at the cursor.")) + "</p>";
    for (const Section& section : sections()) {
        QString rows;
        for (const QString& word : section.words) {
            const ManualPage* found = manualPageFor(word, dialect_);
            rows += tableRow(link("page:" + word, word),
                             found != nullptr ? summaryOf(found->key).toHtmlEscaped() : QString());
        }
        html += "<h3>" + section.title + "</h3>" + tableOf(rows);
    }
    return html;
}

QString PageHtml::page(const ManualPage& page) const {
    const VerbInfo* verb = verbNamed(Key(page.key));
    const SnaInfo* sna = snaOfPage(page);
    QString kind = sna != nullptr ? tr("system numerical attribute") : tr("procedure");
    DialectSet dialects = sna != nullptr ? sna->dialects : DialectSet{0};
    for (const Dialect each : kDialects)
        dialects |= procedureNames(each).contains(page.key) ? setOf(each) : 0;
    if (verb != nullptr) {
        kind = verb->isBlock() ? tr("block") : tr("command");
        dialects = verb->dialects;
    }
    QString html = "<p><span style='font-size:xx-large; font-weight:600'>" + page.key + "</span> &nbsp;" +
                   faint(kind) + "</p>" + dialectNote(dialects) + "<p>" + prose(page.text(), page.key) +
                   "</p>";
    if (verb != nullptr)
        html += verbDetails(*verb);
    else
        html += boxed(sna != nullptr ? snaForms(*sna) : page.key + page.signature);

    html += "<h3>" + tr("Example") + "</h3>" + boxed(listing(page.example));
    QStringList results;
    for (const ManualPage::Result& result : page.results)
        results << "<code>" + result.expression.toHtmlEscaped() +
                       (result.isApproximate ? "&nbsp;≈&nbsp;" : "&nbsp;=&nbsp;") +
                       result.value.toHtmlEscaped() + "</code>";
    html += "<p>" + tr("After the run: %1.").arg(results.join(", ")) + "</p><p>" +
            link("example:", tr("Open this example")) + "</p>";
    QStringList related;
    for (const ManualPage& other : manualPages()) {
        if (other.example == page.example && &other != &page)
            related << link("page:" + other.key, other.key);
    }
    related << link("page:", tr("Contents"));
    return html + "<p>" + faint(tr("See also:")) + ' ' + related.join(", ") + "</p>";
}

QString PageHtml::dialectNote(DialectSet dialects) const {
    if ((dialects & setOf(dialect_)) != 0)
        return {};
    QStringList titles;
    for (const Dialect each : kDialects) {
        if ((dialects & setOf(each)) != 0)
            titles << toText(rulesOf(each).title);
    }
    return "<p><b>" +
           tr("Not in %1, the dialect in force. It belongs to %2.")
               .arg(toText(rulesOf(dialect_).title), titles.join(", ")) +
           "</b></p>";
}

QString PageHtml::verbDetails(const VerbInfo& verb) const {
    QStringList letters;
    QString rows;
    for (const OperandInfo& operand : verb.operands) {
        if (verb.isIn(dialect_) && (operand.dialects & setOf(dialect_)) == 0)
            continue;
        const QString letter(QChar('A' + static_cast<int>(letters.size())));
        letters << (operand.required ? letter : '[' + letter + ']');
        QString meaning = causeOf(meaningOf(operand)).toHtmlEscaped();
        const bool isForCards = verb.verb == Verb::Matrix && !rulesOf(dialect_).cardSyntax;
        if (!operand.keywords.empty() && !isForCards)
            meaning += ": <code>" + toText(operand.keywords) + "</code>";
        rows += tableRow("<b>" + letter + "</b>",
                         operand.required ? meaning : meaning + ' ' + faint(tr("(optional)")));
    }
    QString form = (verb.label == LabelUse::Required ? tr("Name") + ' ' : QString()) + "<b>" +
                   toText(verb.name) + "</b> ";
    QString conditionRows;
    for (const QString& word : wordsIn(verb.conditions))
        conditionRows += tableRow("<code>" + word + "</code>",
                                  causeOf(meaningOf(conditionNamed(Key(word), verb)->condition)));
    if (!conditionRows.isEmpty()) {
        form += verb.needsCondition ? "O " : "[O] ";
        rows += tableRow("<b>O</b>", tableOf(conditionRows));
    }
    form += letters.join(',') + ((verb.repeatsLast & setOf(dialect_)) != 0 ? ",…" : "");
    return boxed(form) + tableOf(rows);
}

QString PageHtml::snaForms(const SnaInfo& sna) const {
    QStringList lines;
    for (const SnaInfo& spelling : snas()) {
        if (spelling.sna != sna.sna || (&spelling != &sna && (spelling.dialects & setOf(dialect_)) == 0))
            continue;
        QString forms = sna.kind == Kind::None     ? "%1"
                        : sna.kind == Kind::Stream ? "%1<i>j</i>"
                                                   : "%1<i>j</i>   %1$<i>%2</i>   %1*<i>j</i>";
        if (rulesOf(dialect_).specifiersInParentheses && forms.contains('$'))
            forms += "   %1(<i>%2</i>)";
        lines << forms.replace("%1", "<b>" + toText(spelling.name) + "</b>").replace("%2", tr("Name"));
    }
    return lines.join('\n');
}

QString PageHtml::prose(const QString& text, const QString& key) const {
    QString html;
    bool isCode = false;
    for (const QString& part : text.split('`')) {
        const bool hasPage = part != key && std::ranges::count(manualPages(), part, &ManualPage::key) > 0;
        if (std::exchange(isCode, !isCode))
            html += "<code>" + (hasPage ? link("page:" + part, part) : part.toHtmlEscaped()) + "</code>";
        else
            html += part.toHtmlEscaped();
    }
    return html;
}

QString PageHtml::listing(const QString& model) const {
    const ParsedModel parsed = parse({{}, model});
    QStringList lines = model.chopped(1).split('\n');
    bool inComment = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = std::exchange(lines[index], {});
        int done = 0;
        for (const Token& token : tokensOf(line, parsed.dialect, parsed.lineKinds.at(index), inComment)) {
            const QTextCharFormat format = colours_.formatOf(token.role);
            lines[index] += line.mid(done, token.start - done).toHtmlEscaped() +
                            QString("<span style='color:%1; font-weight:%2'>%3</span>")
                                .arg(format.foreground().color().name(),
                                     format.fontWeight() == QFont::Bold ? "bold" : "normal",
                                     line.mid(token.start, token.length).toHtmlEscaped());
            done = token.start + token.length;
        }
        lines[index] += line.mid(done).toHtmlEscaped();
    }
    return lines.join('\n');
}

QString PageHtml::boxed(const QString& html) const {
    return "<table width='100%' cellpadding='8' style='margin:6px 0' bgcolor='" +
           colours_.tint(colours_.text, 0.05F).name() + "'><tr><td><pre style='margin:0'>" + html +
           "</pre></td></tr></table>";
}

QString PageHtml::link(const QString& target, const QString& text) const {
    return QString("<a href='%1' style='color:%2'>%3</a>")
        .arg(target, colours_.colourOf(Severity::Note).name(), text.toHtmlEscaped());
}

QString PageHtml::faint(const QString& html) const {
    return "<span style='color:" + colours_.faint.name() + "'>" + html + "</span>";
}

} // namespace gpss::ui
