#include "ui/kit/flat_style.h"

#include "ui/kit/icons.h"
#include "ui/kit/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace gpss::ui {
namespace {

constexpr int kScrollBarWidth = 12;
constexpr int kMenuArrowWidth = 12;
constexpr int kShortestScrollHandle = 28;

QColor shade(const QStyleOption& option, float share) {
    return mixed(option.palette.color(QPalette::Window), option.palette.color(QPalette::WindowText), share);
}

void drawRounded(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& outline) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.restore();
}

void drawEdge(QPainter& painter, const QStyleOption& option, Qt::Edge edge) {
    const QRect& rect = option.rect;
    const QRect line = edge == Qt::BottomEdge ? QRect(rect.left(), rect.bottom(), rect.width(), 1)
                       : edge == Qt::TopEdge  ? QRect(rect.left(), rect.top(), rect.width(), 1)
                                              : QRect(rect.right(), rect.top(), 1, rect.height());
    painter.fillRect(line, option.palette.mid());
}

bool isHovered(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

void drawButton(QPainter& painter, const QStyleOption& option, bool isFlat) {
    const QColor accent = option.palette.color(QPalette::Highlight);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton);
    const bool hasFocus = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    QColor fill = isFlat ? QColor(Qt::transparent) : option.palette.color(QPalette::Button);
    if (option.state.testFlag(QStyle::State_Sunken))
        fill = shade(option, 0.18F);
    else if (option.state.testFlag(QStyle::State_On))
        fill = mixed(option.palette.color(QPalette::Window), accent, 0.22F);
    else if (isHovered(option))
        fill = shade(option, 0.1F);
    const QColor resting = isFlat ? fill : shade(option, 0.24F);
    drawRounded(painter, option.rect, fill, hasFocus || isDefault ? accent : resting);
}

void drawTab(QPainter& painter, const QStyleOption& option) {
    const QRect& rect = option.rect;
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.fillRect(rect, option.palette.base());
        painter.fillRect(rect.left(), rect.bottom() - 1, rect.width(), 2, option.palette.highlight());
        return;
    }
    painter.fillRect(rect, shade(option, isHovered(option) ? 0.07F : 0));
    drawEdge(painter, option, Qt::BottomEdge);
}

bool isTopTab(const QStyleOption* option) {
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    return tab != nullptr && tab->shape == QTabBar::RoundedNorth;
}

bool hasIconAndText(const QStyleOptionToolButton& button) {
    return button.toolButtonStyle == Qt::ToolButtonTextBesideIcon && !button.icon.isNull();
}

/// A button with a text, whose only work is to open a menu.
const QStyleOptionToolButton* asMenuButton(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionToolButton::HasMenu) &&
                   !button->features.testFlag(QStyleOptionToolButton::MenuButtonPopup) &&
                   button->icon.isNull()
               ? button
               : nullptr;
}

/// A scroll bar with no arrows: the handle has the whole length to itself.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    const bool isAcross = bar.orientation == Qt::Horizontal;
    const int length = isAcross ? bar.rect.width() : bar.rect.height();
    const qint64 whole = qint64{bar.maximum} - bar.minimum + bar.pageStep;
    const int inView = whole > 0 ? static_cast<int>(qint64{length} * bar.pageStep / whole) : length;
    const int handle = std::min(length, std::max(inView, kShortestScrollHandle));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      length - handle, bar.upsideDown);
    const auto stretch = [&](int from, int size) {
        return isAcross ? QRect(from, 0, size, bar.rect.height()) : QRect(0, from, bar.rect.width(), size);
    };
    switch (part) {
    case QStyle::SC_ScrollBarSlider: return stretch(start, handle);
    case QStyle::SC_ScrollBarSubPage: return stretch(0, start);
    case QStyle::SC_ScrollBarAddPage: return stretch(start + handle, length - start - handle);
    case QStyle::SC_ScrollBarGroove: return stretch(0, length);
    default: return {};
    }
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand: drawButton(*painter, *option, false); break;
    case PE_PanelButtonTool: drawButton(*painter, *option, option->state.testFlag(State_AutoRaise)); break;
    case PE_FrameTabBarBase: drawEdge(*painter, *option, Qt::BottomEdge); break;
    case PE_PanelStatusBar: drawEdge(*painter, *option, Qt::TopEdge); break;
    case PE_PanelScrollAreaCorner: painter->fillRect(option->rect, option->palette.base()); break;
    case PE_FrameStatusBarItem: break;
    case PE_Frame:
    case PE_FrameTabWidget:
        painter->save();
        painter->setPen(option->palette.color(QPalette::Mid));
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
        break;
    case PE_IndicatorToolBarSeparator:
        painter->fillRect(option->rect.center().x(), option->rect.top() + 5, 1, option->rect.height() - 10,
                          option->palette.mid());
        break;
    case PE_IndicatorTabClose:
        if (isHovered(*option))
            drawRounded(*painter, option->rect, shade(*option, 0.16F), Qt::transparent);
        themedIcon("close").paint(painter, option->rect.adjusted(2, 2, -2, -2));
        break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (element == CE_TabBarTabShape && isTopTab(option)) {
        drawTab(*painter, *option);
    } else if (const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
               element == CE_ToolButtonLabel && button != nullptr && hasIconAndText(*button)) {
        QStyleOptionToolButton padded = *button;
        padded.rect.adjust(4, 0, 0, 0);
        QProxyStyle::drawControl(element, &padded, painter, widget);
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, option->palette.mid());
    } else if (element == CE_ToolBar) {
        painter->fillRect(option->rect, option->palette.window());
        drawEdge(*painter, *option, Qt::BottomEdge);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, option->palette.alternateBase());
        drawEdge(*painter, *option, Qt::BottomEdge);
        if (element == CE_HeaderSection)
            drawEdge(*painter, *option, Qt::RightEdge);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    if (const QStyleOptionToolButton* button = asMenuButton(option)) {
        drawButton(*painter, *button, button->state.testFlag(State_AutoRaise));
        QStyleOptionToolButton label = *button;
        label.rect.adjust(0, 0, -kMenuArrowWidth, 0);
        drawControl(CE_ToolButtonLabel, &label, painter, widget);
        themedIcon("collapse")
            .paint(painter, {label.rect.right() - 4, 0, kMenuArrowWidth, label.rect.height()});
        return;
    }
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || bar == nullptr) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    painter->fillRect(bar->rect, bar->palette.base());
    if (bar->maximum > bar->minimum)
        drawRounded(*painter, scrollBarPart(*bar, SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                    shade(*bar, isHovered(*bar) ? 0.5F : 0.28F), Qt::transparent);
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control == CC_ScrollBar && bar != nullptr)
        return scrollBarPart(*bar, part);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (type == CT_TabBarTab && isTopTab(option))
        return {size.width(), option->fontMetrics.height() + 14};
    if (type == CT_ToolButton)
        return size + QSize(asMenuButton(option) != nullptr ? 3 + kMenuArrowWidth : 3, 3);
    return size;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_SplitterWidth: return 1; // QSplitter widens the area that the mouse can grab.
    case PM_ScrollBarExtent: return kScrollBarWidth;
    case PM_ToolBarIconSize: return 16;
    case PM_ButtonMargin: return 10;
    case PM_HeaderMargin: return 4;
    case PM_TabBarTabHSpace: return 20;
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_Table_GridLineColor:
        return option != nullptr ? static_cast<int>(option->palette.color(QPalette::Midlight).rgba()) : 0;
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    case SP_MessageBoxInformation: return themedIcon("info");
    case SP_MessageBoxWarning: return themedIcon("warning");
    case SP_MessageBoxCritical: return themedIcon("error");
    case SP_MessageBoxQuestion: return themedIcon("help");
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace gpss::ui
