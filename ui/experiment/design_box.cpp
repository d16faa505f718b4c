#include "ui/experiment/design_box.h"

#include "engine/experiment/fraction.h"
#include "ui/kit/retranslation.h"

#include <QBoxLayout>
#include <QComboBox>

#include <algorithm>
#include <bit>

namespace gpss::ui {

DesignBox::DesignBox(QWidget* parent) : QWidget(parent), type_(new QComboBox), share_(new QComboBox) {
    // A fraction needs a point for each factor, and one for the mean.
    constexpr int kMostHalvings =
        kMaxFractionFactors - static_cast<int>(std::bit_width(static_cast<unsigned>(kMaxFractionFactors)));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(type_, 1);
    layout->addWidget(share_);
    type_->setObjectName("design");
    share_->setObjectName("fraction");
    type_->addItems({QString(), QString(), QString()});
    type_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    type_->setMinimumContentsLength(8);
    for (int halvings = 1; halvings <= kMostHalvings; ++halvings)
        share_->addItem("1/" + QString::number(1 << halvings));
    for (const QComboBox* box : {type_, share_})
        connect(box, &QComboBox::activated, this, &DesignBox::takeChoice);
    setDesign({});
    keepTranslated(this, [this] { retranslate(); });
}

void DesignBox::setDesign(Design design) {
    design_ = std::move(design);
    type_->setCurrentIndex(static_cast<int>(design_.type));
    share_->setCurrentIndex(std::max(0, design_.halvings - 1));
    share_->setVisible(design_.type == Design::Type::Fraction);
    emit edited();
}

void DesignBox::takeChoice() {
    const auto type = static_cast<Design::Type>(type_->currentIndex());
    if (type == Design::Type::Listed) {
        type_->setCurrentIndex(static_cast<int>(design_.type));
        emit pointsFileNeeded();
    } else {
        setDesign(
            {.type = type, .halvings = type == Design::Type::Fraction ? share_->currentIndex() + 1 : 0});
    }
}

void DesignBox::retranslate() {
    type_->setItemText(static_cast<int>(Design::Type::Full), tr("All combinations (full factorial)"));
    type_->setItemText(static_cast<int>(Design::Type::Fraction), tr("Fractional factorial"));
    type_->setItemText(static_cast<int>(Design::Type::Listed), tr("Points from a CSV file…"));
    type_->setAccessibleName(tr("Design"));
    type_->setToolTip(
        tr("Which combinations of the values are run. A fractional design takes two values of each "
           "factor. A CSV file has a row of the factors' names, and then a row for each point."));
    share_->setAccessibleName(tr("Share of the combinations"));
    share_->setToolTip(tr("Share of the combinations"));
}

} // namespace gpss::ui
