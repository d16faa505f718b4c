#pragma once

// The one writer of HTML. Every text and every attribute's value is escaped here, so callers pass plain text.
// Pages and tables come in pieces, because a long one is printed as it is made.

#include <QList>
#include <QStringList>

#include <utility>

namespace gpss {

using HtmlAttributes = QList<std::pair<const char*, QString>>;

struct HtmlCell {
    QString text;
    HtmlAttributes attributes = {};
};

/// An opening tag, such as `<img alt="A &amp; B">`.
QString htmlTag(const char* tag, const HtmlAttributes& attributes);
/// A heading, a paragraph or a listing, on a line of its own.
QString htmlElement(const char* tag, const QString& text, const HtmlAttributes& attributes = {});

/// `style` holds rules of CSS that follow the common ones.
QString htmlPageHead(const QString& title, const char* style = "");
QString htmlPageFoot();

QList<HtmlCell> htmlCells(const QStringList& texts);
/// `layout` holds the attributes that set the table's size.
QString htmlTableHead(const QList<HtmlCell>& headings, const HtmlAttributes& layout = {{"cellpadding", "4"}});
QString htmlTableRow(const QList<HtmlCell>& cells);
QString htmlTableFoot();

} // namespace gpss
