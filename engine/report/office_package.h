#pragma once

// What DOCX and XLSX share. Each is a ZIP archive of XML parts that name one another (ECMA-376, part 2).

#include <QByteArray>
#include <QList>
#include <QString>
#include <QXmlStreamWriter>

#include <utility>
#include <vector>

namespace gpss {

inline constexpr const char* kOfficeRelations =
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// XML cannot hold most control characters, so each becomes its picture, such as ␛. Tabs and line feeds stay.
QString printableText(const QString& text);

/// One part of a package. Texts and the values of attributes are escaped here.
class XmlPart {
public:
    using Attributes = QList<std::pair<const char*, QString>>;

    XmlPart(const char* root, const Attributes& attributes);

    XmlPart& open(const char* name, const Attributes& attributes = {});
    XmlPart& close(int count = 1);
    /// An element with no content.
    XmlPart& leaf(const char* name, const Attributes& attributes = {});
    XmlPart& text(const char* name, const QString& content, const Attributes& attributes = {});

    /// Closes the elements that are still open.
    QByteArray finish();

private:
    QByteArray bytes_;
    QXmlStreamWriter writer_{&bytes_};
};

class OfficePackage {
public:
    /// The main part is `name` in `folder`, such as document.xml in word.
    OfficePackage(QString folder, QString name) : folder_(std::move(folder)), mainName_(std::move(name)) {}

    /// Adds a part to the folder, and returns the id by which the main part refers to it. `relation` is the
    /// last word of the relationship's type, and `type` is such as "spreadsheetml.styles".
    QString addXml(const QString& name, const char* relation, const char* type, QByteArray bytes);
    QString addPng(QByteArray bytes);

    /// The archive's bytes.
    QByteArray finish(const char* mainType, const QByteArray& mainPart, const QString& title,
                      const QString& author = {}) const;

private:
    struct Part {
        QString name;
        QString relation;
        QString type; ///< empty for a picture
        QByteArray bytes;
    };

    [[nodiscard]] QByteArray contentTypes(const char* mainType) const;

    QString folder_;
    QString mainName_;
    std::vector<Part> parts_; ///< part n has the id "rId" n + 1
};

} // namespace gpss
