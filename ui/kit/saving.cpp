#include "ui/kit/saving.h"

#include "engine/source/file_output.h"
#include "engine/source/message_text.h"

#include <QBuffer>
#include <QFileDialog>
#include <QFileInfo>
#include <QImage>
#include <QMessageBox>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace gpss::ui {

QString formatOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

QString writeFile(const QString& path, const QByteArray& bytes) {
    const std::optional<Message> problem = saveFile(path, bytes);
    return problem ? causeOf(*problem) : QString();
}

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray drawSvg(const QSizeF& size, QString title, const std::function<void(QPainter&)>& paint) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(size.toSize());
    generator.setViewBox(QRectF(QPointF(), size));
    // Older versions of Qt write the title unescaped.
    generator.setTitle(title.replace(QRegularExpression("[<>&[:cntrl:]]"), " "));
    generator.setDescription({});
    QPainter painter(&generator);
    paint(painter);
    painter.end();
    // Qt writes its own names of fonts, which a browser may not know, and then falls back on a serif font.
    return QString::fromUtf8(buffer.data())
        .replace("font-family=\"Sans Serif\"", "font-family=\"sans-serif\"")
        .replace(QRegularExpression(R"re(font-family="(?!sans-serif")([^"']*)")re"),
                 R"(font-family="'\1', sans-serif")")
        .toUtf8();
}

QString fileNameFor(QString title) {
    return title.replace(QRegularExpression(R"([\\/:*?"<>|.])"), " ").simplified();
}

QString askFileToWrite(QWidget* parent, const QString& caption, const QString& suggestedPath,
                       const QStringList& filters) {
    QFileDialog dialog(parent, caption);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto takeEnding = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    };
    takeEnding(filters.value(0));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, takeEnding);
    // Windows' own dialog takes only the name from a selected file, and not its folder.
    if (const QFileInfo suggested(suggestedPath); suggested.isAbsolute())
        dialog.setDirectory(suggested.path());
    dialog.selectFile(suggestedPath);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void askAndSave(QWidget* parent, const QString& caption, const QString& suggestedPath,
                const QStringList& filters, const std::function<QString(const QString& path)>& write) {
    const QString path = askFileToWrite(parent, caption, suggestedPath, filters);
    const QString problem = path.isEmpty() ? QString() : write(path);
    if (problem.isEmpty())
        return;
    QMessageBox box(QMessageBox::Warning, caption, problem, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace gpss::ui
