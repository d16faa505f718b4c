#include "engine/report/office_package.h"

#include <QBuffer>

#include <minizip/zip.h>

#include <new>

namespace gpss {
namespace {

constexpr const char* kPackageRelations = "http://schemas.openxmlformats.org/package/2006/relationships";

QString officeContentType(const QString& type) {
    return "application/vnd.openxmlformats-officedocument." + type + "+xml";
}

QString relationId(std::size_t index) {
    return "rId" + QString::number(index + 1);
}

/// Has minizip write to memory, so that the file can then be saved whole or not at all.
zlib_filefunc64_def accessTo(QBuffer& buffer) {
    zlib_filefunc64_def access{};
    access.opaque = &buffer;
    access.zopen64_file = [](voidpf opened, const void*, int) { return opened; };
    access.zread_file = [](voidpf, voidpf, void*, uLong) -> uLong { return 0; };
    access.zwrite_file = [](voidpf opened, voidpf, const void* bytes, uLong size) {
        return static_cast<uLong>(
            static_cast<QBuffer*>(opened)->write(static_cast<const char*>(bytes), static_cast<qint64>(size)));
    };
    access.ztell64_file = [](voidpf opened, voidpf) {
        return static_cast<ZPOS64_T>(static_cast<QBuffer*>(opened)->pos());
    };
    access.zseek64_file = [](voidpf opened, voidpf, ZPOS64_T offset, int origin) -> long {
        auto* device = static_cast<QBuffer*>(opened);
        const qint64 base = origin == ZLIB_FILEFUNC_SEEK_CUR   ? device->pos()
                            : origin == ZLIB_FILEFUNC_SEEK_END ? device->size()
                                                               : 0;
        return device->seek(base + static_cast<qint64>(offset)) ? 0 : -1;
    };
    access.zclose_file = [](voidpf, voidpf) { return 0; };
    access.zerror_file = [](voidpf, voidpf) { return 0; };
    return access;
}

QByteArray zipOf(const std::vector<std::pair<QString, QByteArray>>& files) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    zlib_filefunc64_def access = accessTo(buffer);
    zipFile archive = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &access);
    zip_fileinfo info{};
    info.tmz_date.tm_mday = 1; // With the zeros this is the first day of 1980, as Office writes.
    bool isWhole = archive != nullptr;
    for (const auto& [name, bytes] : files) {
        isWhole =
            isWhole &&
            zipOpenNewFileInZip(archive, qUtf8Printable(name), &info, nullptr, 0, nullptr, 0, nullptr,
                                Z_DEFLATED, Z_DEFAULT_COMPRESSION) == ZIP_OK &&
            zipWriteInFileInZip(archive, bytes.constData(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
            zipCloseFileInZip(archive) == ZIP_OK;
    }
    if (zipClose(archive, nullptr) != ZIP_OK || !isWhole)
        throw std::bad_alloc(); // Nothing else can fail in memory.
    return buffer.data();
}

} // namespace

QString printableText(const QString& text) {
    constexpr char16_t kFirstControlPicture = 0x2400;
    // The way through UTF-8 replaces each half of a surrogate pair that stands alone.
    QString printable = text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
    for (QChar& character : printable) {
        const char16_t code = character.unicode();
        if (code < u' ' && code != u'\t' && code != u'\n')
            character = QChar(kFirstControlPicture + code);
        else if (code >= 0xFFFE)
            character = QChar::ReplacementCharacter;
    }
    return printable;
}

XmlPart::XmlPart(const char* root, const Attributes& attributes) {
    writer_.writeStartDocument("1.0", true);
    open(root, attributes);
}

XmlPart& XmlPart::open(const char* name, const Attributes& attributes) {
    writer_.writeStartElement(QString::fromLatin1(name));
    for (const auto& [key, value] : attributes)
        writer_.writeAttribute(QString::fromLatin1(key), printableText(value));
    return *this;
}

XmlPart& XmlPart::close(int count) {
    for (int closed = 0; closed < count; ++closed)
        writer_.writeEndElement();
    return *this;
}

XmlPart& XmlPart::leaf(const char* name, const Attributes& attributes) {
    return open(name, attributes).close();
}

XmlPart& XmlPart::text(const char* name, const QString& content, const Attributes& attributes) {
    open(name, attributes);
    writer_.writeCharacters(printableText(content));
    return close();
}

QByteArray XmlPart::finish() {
    writer_.writeEndDocument();
    return bytes_;
}

QString OfficePackage::addXml(const QString& name, const char* relation, const char* type, QByteArray bytes) {
    parts_.push_back({name, relation, type, std::move(bytes)});
    return relationId(parts_.size() - 1);
}

QString OfficePackage::addPng(QByteArray bytes) {
    parts_.push_back({QString("media/image%1.png").arg(parts_.size() + 1), "image", {}, std::move(bytes)});
    return relationId(parts_.size() - 1);
}

QByteArray OfficePackage::contentTypes(const char* mainType) const {
    XmlPart types("Types", {{"xmlns", "http://schemas.openxmlformats.org/package/2006/content-types"}});
    for (const auto& [ending, type] :
         {std::pair{"rels", "application/vnd.openxmlformats-package.relationships+xml"},
          {"xml", "application/xml"},
          {"png", "image/png"}})
        types.leaf("Default", {{"Extension", ending}, {"ContentType", type}});
    const auto declare = [&types](const QString& path, const QString& type) {
        types.leaf("Override", {{"PartName", '/' + path}, {"ContentType", type}});
    };
    declare("docProps/core.xml", "application/vnd.openxmlformats-package.core-properties+xml");
    declare(folder_ + '/' + mainName_, officeContentType(mainType));
    for (const Part& part : parts_) {
        if (!part.type.isEmpty())
            declare(folder_ + '/' + part.name, officeContentType(part.type));
    }
    return types.finish();
}

QByteArray OfficePackage::finish(const char* mainType, const QByteArray& mainPart, const QString& title,
                                 const QString& author) const {
    const QString mainPath = folder_ + '/' + mainName_;
    XmlPart roots("Relationships", {{"xmlns", kPackageRelations}});
    roots.leaf(
        "Relationship",
        {{"Id", "rId1"}, {"Type", QString(kOfficeRelations) + "/officeDocument"}, {"Target", mainPath}});
    roots.leaf("Relationship", {{"Id", "rId2"},
                                {"Type", QString(kPackageRelations) + "/metadata/core-properties"},
                                {"Target", "docProps/core.xml"}});
    XmlPart properties(
        "cp:coreProperties",
        {{"xmlns:cp", "http://schemas.openxmlformats.org/package/2006/metadata/core-properties"},
         {"xmlns:dc", "http://purl.org/dc/elements/1.1/"}});
    properties.text("dc:title", title).text("dc:creator", author);

    std::vector<std::pair<QString, QByteArray>> files{{"[Content_Types].xml", contentTypes(mainType)},
                                                      {"_rels/.rels", roots.finish()},
                                                      {"docProps/core.xml", properties.finish()},
                                                      {mainPath, mainPart}};
    XmlPart relations("Relationships", {{"xmlns", kPackageRelations}});
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const Part& part = parts_[index];
        relations.leaf("Relationship", {{"Id", relationId(index)},
                                        {"Type", QString(kOfficeRelations) + '/' + part.relation},
                                        {"Target", part.name}});
        files.emplace_back(folder_ + '/' + part.name, part.bytes);
    }
    files.emplace_back(folder_ + "/_rels/" + mainName_ + ".rels", relations.finish());
    return zipOf(files);
}

} // namespace gpss
