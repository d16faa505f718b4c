#pragma once

#include "engine/source/number_text.h"

#include <QDoubleSpinBox>

namespace gpss::ui {

/// A spin box with no trailing zeros, and with a decimal point as in the model.
class FigureBox : public QDoubleSpinBox {
public:
    FigureBox(double least, double most) {
        setLocale(QLocale::c());
        setDecimals(8);
        setRange(least, most);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setMinimumWidth(fontMetrics().horizontalAdvance('0') * 11);
    }

protected:
    [[nodiscard]] QString textFromValue(double value) const override { return gpss::exactText(value); }
    /// The keypad of many countries types a comma.
    QValidator::State validate(QString& text, int& position) const override {
        return QDoubleSpinBox::validate(text.replace(',', '.'), position);
    }
};

} // namespace gpss::ui
