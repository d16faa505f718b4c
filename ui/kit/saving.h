#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <functional>

class QImage;
class QPainter;
class QSizeF;
class QWidget;

namespace gpss::ui {

/// Without this mark, spreadsheets read UTF-8 as the system's own code page.
inline constexpr const char* kByteOrderMark = "\xEF\xBB\xBF";

/// The ending of the file's name, in lower case and without its dot.
QString formatOf(const QString& path);

/// Replaces the file only once all is written. Returns what went wrong, or an empty string.
[[nodiscard]] QString writeFile(const QString& path, const QByteArray& bytes);

QByteArray pngOf(const QImage& image);

/// The picture that `paint` draws, as SVG. A unit is 1/96 inch.
QByteArray drawSvg(const QSizeF& size, QString title, const std::function<void(QPainter&)>& paint);

/// A title, without the characters that a file's name cannot have.
QString fileNameFor(QString title);

/// Empty if the user cancels. Each filter is like "PNG image (*.png)", and gives its first ending to a
/// name that has none.
QString askFileToWrite(QWidget* parent, const QString& caption, const QString& suggestedPath,
                       const QStringList& filters);

/// Asks for a file's name, has `write` write it, and shows what `write` says went wrong.
void askAndSave(QWidget* parent, const QString& caption, const QString& suggestedPath,
                const QStringList& filters, const std::function<QString(const QString& path)>& write);

} // namespace gpss::ui
