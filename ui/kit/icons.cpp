#include "ui/kit/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace gpss::ui {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(name_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        QRect square({}, actualSize(rect.size(), mode, state));
        square.moveCenter(rect.center());
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = QGuiApplication::palette().color(
            QPalette::Active, mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const QString key =
            QString("icon %1 %2 %3 %4").arg(name_, colour.name()).arg(size.width()).arg(int{mode});
        QPixmap result;
        if (size.isEmpty() || QPixmapCache::find(key, &result))
            return result;
        QFile file(":/icons/" + name_ + ".svg");
        if (!file.open(QIODevice::ReadOnly))
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        painter.setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        const int side = std::min(size.width(), size.height());
        return {side, side};
    }

private:
    QString name_;
};

} // namespace

QIcon themedIcon(const QString& name) {
    return QIcon(new ThemedIconEngine(name));
}

QIcon applicationIcon() {
    return themedIcon("gpss-workbench");
}

} // namespace gpss::ui
