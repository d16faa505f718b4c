#pragma once

#include "engine/language/vocabulary.h"

#include <QListWidget>

#include <optional>

namespace gpss::ui {

/// The blocks of a dialect with their symbols, the most used first. Typing a verb finds it.
class BlockPalette : public QListWidget {
    Q_OBJECT

public:
    explicit BlockPalette(QWidget* parent = nullptr);

    void setDialect(Dialect dialect);

signals:
    void verbChosen(gpss::Verb verb);

protected:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;

private:
    void fill();

    std::optional<Dialect> dialect_;
};

} // namespace gpss::ui
