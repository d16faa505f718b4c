#pragma once

#include "tests/engine/course/fixtures.h"
#include "ui/session/session.h"
#include "ui/teaching/lesson_panel.h"
#include "ui/teaching/lesson_player.h"

#include <QTest>

namespace gpss::ui {

/// A session and a lesson panel, joined as the main window joins them.
struct Classroom {
    Session session;
    LessonPanel panel{&session};
    LessonPlayer& player = *panel.player();
    std::shared_ptr<const Translation> translation;

    Classroom() {
        QObject::connect(&panel, &LessonPanel::modelRequested, &session,
                         [this](const QString& /*title*/, const QString& text, const QString& path) {
                             load({path, text});
                         });
        QObject::connect(&player, &LessonPlayer::changed, &session, [this] {
            if (player.isOpen() && !player.rehearsed().plot.isEmpty())
                session.setSampled({player.rehearsed().plot});
        });
    }

    void load(const SourceFile& source) {
        translation = translationOf(source);
        session.load({translation->program});
    }

    [[nodiscard]] bool settle() const {
        return QTest::qWaitFor([this] { return session.isSettled() && !player.isTurning(); }, 60'000);
    }

    /// The clock and both chains, as the window shows them.
    [[nodiscard]] QString chains() const { return chainsText(session.frame()->phaseRows.back()); }
};

} // namespace gpss::ui
