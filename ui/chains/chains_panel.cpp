#include "ui/chains/chains_panel.h"

#include "ui/chains/chain_view.h"
#include "ui/chains/look.h"
#include "ui/kit/retranslation.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace gpss::ui {

ChainsPanel::ChainsPanel(Session* session, QWidget* parent)
    : QWidget(parent), view_(new ChainView(session, this)), vectors_(new QAction(this)),
      vectorsButton_(new QToolButton(view_->viewport())) {
    vectors_->setCheckable(true);
    vectorsButton_->setDefaultAction(vectors_);
    vectorsButton_->setAutoRaise(true);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->addAction(vectors_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view_);
    setFocusProxy(view_);

    connect(vectors_, &QAction::toggled, this, &ChainsPanel::vectorsToggled);
    connect(vectors_, &QAction::toggled, view_, &ChainView::setVectors);
    // A presentation gives the boxes the height that they ask for, and that changes with the chains.
    connect(session, &Session::frameChanged, this, [this] {
        if (isLarge_)
            updateGeometry();
    });
    keepTranslated(this, [this] {
        view_->setAccessibleName(tr("Chains"));
        vectors_->setText(tr("Vectors"));
        vectors_->setToolTip(
            tr("Write each transaction as the textbooks do: [number, time, block, priority, next block]"));
        view_->setButton(isLarge_ ? nullptr : vectorsButton_);
    });
}

void ChainsPanel::setLargeText(bool isLarge) {
    isLarge_ = isLarge;
    vectorsButton_->setVisible(!isLarge);
    view_->setButton(isLarge ? nullptr : vectorsButton_);
    setLargeFont(this, isLarge);
}

void ChainsPanel::setVectors(bool showsVectors) {
    vectors_->setChecked(showsVectors);
}

bool ChainsPanel::showsVectors() const {
    return vectors_->isChecked();
}

int ChainsPanel::heightForWidth(int width) const {
    return view_->leastHeightFor(width);
}

} // namespace gpss::ui
