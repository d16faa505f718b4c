#pragma once

#include "ui/diagram/flow.h"
#include "ui/diagram/picture_files.h"

#include <QByteArray>
#include <QString>

namespace gpss::ui {

struct LayoutOptions;
struct Sheet;

/// A diagram is cut into pages rather than printed smaller than this, where its letters have 6 points.
inline constexpr double kSmallestPrintScale = 0.7;

/// Writes the diagram, black on white, in the format that the file's name asks for. Needs a
/// QGuiApplication, for which the offscreen platform will do.
/// Returns what went wrong, in the user's language, or an empty string.
[[nodiscard]] QString exportDiagram(const ParsedModel& model, const QString& path);
[[nodiscard]] QString exportDiagram(const Flowchart& flow, const QString& title, const LayoutOptions& options,
                                    const QString& path);

/// The name of the model's file without its ending.
QString titleOf(const ParsedModel& model);

QByteArray svgOf(const Sheet& sheet, const QString& title);

/// Null for an empty sheet. A very large one is scaled down to bound the memory that it takes.
QImage imageOf(const Sheet& sheet);

/// Prints the sheet at the top of `area`, centred, at `scale` or as much smaller as it takes to fit.
void printSheet(QPainter& painter, const Sheet& sheet, const QRectF& area, double scale);

} // namespace gpss::ui
