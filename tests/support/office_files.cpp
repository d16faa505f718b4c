#include "tests/support/office_files.h"

#include <QFile>
#include <QXmlStreamReader>

#include <minizip/unzip.h>

namespace gpss::test {

QMap<QString, QByteArray> partsOfArchive(const QString& path) {
    QMap<QString, QByteArray> parts;
    unzFile archive = unzOpen(QFile::encodeName(path).constData());
    for (int state = unzGoToFirstFile(archive); state == UNZ_OK; state = unzGoToNextFile(archive)) {
        unz_file_info info{};
        QByteArray name(256, '\0');
        unzGetCurrentFileInfo(archive, &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0);
        QByteArray bytes(static_cast<qsizetype>(info.uncompressed_size), '\0');
        unzOpenCurrentFile(archive);
        unzReadCurrentFile(archive, bytes.data(), static_cast<unsigned>(bytes.size()));
        if (unzCloseCurrentFile(archive) == UNZ_OK) // This compares the checksum.
            parts.insert(QString::fromUtf8(name.constData()), bytes);
    }
    unzClose(archive);
    return parts;
}

QStringList textsOfElements(const QByteArray& xml, const QString& name) {
    QStringList texts;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.qualifiedName() == name)
            texts << reader.readElementText(QXmlStreamReader::IncludeChildElements);
    }
    return reader.hasError() ? QStringList{reader.errorString()} : texts;
}

} // namespace gpss::test
