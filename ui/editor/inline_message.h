#pragma once

#include "ui/editor/colours.h"

#include <QCoreApplication>
#include <QFontMetricsF>

namespace gpss::ui {

/// A problem's text after the end of its line, with the button that fixes it.
struct InlineMessage {
    Q_DECLARE_TR_FUNCTIONS(gpss::ui::InlineMessage)

public:
    /// Fits the button and the text into `room`. A text that is too long is cut between words, and is left
    /// out if too little of it would remain to make sense.
    void layOut(QRectF room, const QFontMetricsF& metrics);
    void paint(QPainter& painter, const EditorColours& colours) const;

    Severity severity = Severity::Error;
    QString text;
    bool hasFix = false;

    QString shownText;
    QRectF box;
    QRectF button;
};

} // namespace gpss::ui
