#include "ui/experiment/result_page.h"

#include <QBoxLayout>
#include <QComboBox>

namespace gpss::ui {

void addControls(QVBoxLayout* page, const QList<QWidget*>& controls, const std::function<void()>& refresh) {
    auto* row = new QHBoxLayout;
    page->addLayout(row);
    for (QWidget* control : controls) {
        row->addWidget(control);
        if (auto* box = qobject_cast<QComboBox*>(control)) {
            box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
            box->setMinimumWidth(box->fontMetrics().horizontalAdvance('0') * 8);
            QObject::connect(box, &QComboBox::currentIndexChanged, box, [refresh] { refresh(); });
        }
    }
    row->addStretch();
}

void nameControls(const QList<std::pair<QWidget*, QString>>& names) {
    for (const auto& [control, name] : names) {
        control->setAccessibleName(name);
        control->setToolTip(name);
    }
}

} // namespace gpss::ui
