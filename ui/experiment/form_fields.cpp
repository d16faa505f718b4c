#include "ui/experiment/form_fields.h"

#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace gpss::ui {

QSpinBox* countBox(int most) {
    auto* box = new QSpinBox;
    box->setRange(1, most);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMinimumWidth(box->fontMetrics().horizontalAdvance('0') * 11);
    return box;
}

QPlainTextEdit* linesBox(int lines) {
    auto* box = new QPlainTextEdit;
    box->setTabChangesFocus(true);
    box->setFixedHeight(box->fontMetrics().lineSpacing() * lines + 12);
    return box;
}

QStringList linesOf(const QPlainTextEdit* box) {
    QStringList lines;
    for (const QString& line : box->toPlainText().split('\n'))
        if (!line.trimmed().isEmpty())
            lines << line.trimmed();
    return lines;
}

void nameField(const QFormLayout& form, QWidget* field, const QString& name, const QString& tip) {
    qobject_cast<QLabel*>(form.labelForField(field))->setText(name);
    field->setAccessibleName(name);
    field->setToolTip(tip);
}

} // namespace gpss::ui
