#include "ui/teaching/lesson_panel.h"

#include "ui/kit/plain_label.h"
#include "ui/kit/retranslation.h"
#include "ui/teaching/lesson_player.h"
#include "ui/teaching/lesson_text.h"
#include "ui/teaching/question_bar.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QListWidget>
#include <QPushButton>
#include <QShortcut>
#include <QStackedLayout>

#include <algorithm>

namespace gpss::ui {
namespace {

QLabel* narrowLabel() {
    QLabel* label = plainLabel();
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QString plainTextOf(const QString& markdown) {
    QTextDocument document;
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    return document.toPlainText();
}

} // namespace

struct LessonPanel::Parts {
    LessonPanel* panel = nullptr;
    LessonPlayer* player = nullptr;
    QString folder;
    std::vector<LessonEntry> entries;
    int openRow = -1;
    QString openPath;

    QStackedLayout* stack = nullptr;
    QListWidget* list = new QListWidget;
    QLabel* summary = narrowLabel();
    QPushButton* openButton = new QPushButton;
    QPushButton* folderButton = new QPushButton;

    QLabel* place = narrowLabel();
    QLabel* heading = narrowLabel();
    LessonText* text = new LessonText;
    QuestionBar* question = nullptr;
    QLabel* problems = narrowLabel();
    QPushButton* backButton = new QPushButton;
    QPushButton* nextButton = new QPushButton;
    QPushButton* listButton = new QPushButton;

    QWidget* buildCatalogue();
    QWidget* buildPage();
    void listLessons();
    bool open(int row, int page = 0);
    void showPage() const;
    void retranslate();
};

QWidget* LessonPanel::Parts::buildCatalogue() {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(list, 1);
    layout->addWidget(summary);
    auto* buttons = new QHBoxLayout;
    layout->addLayout(buttons);
    buttons->addWidget(openButton);
    buttons->addWidget(folderButton);
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setResizeMode(QListView::Adjust);
    list->setSpacing(2);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    summary->setObjectName("summary");
    page->setFocusProxy(list);

    connect(list, &QListWidget::currentItemChanged, panel, [this](const QListWidgetItem* item) {
        summary->setText(item != nullptr ? item->data(Qt::AccessibleDescriptionRole).toString() : QString());
    });
    connect(list, &QListWidget::activated, panel, [this](const QModelIndex& index) { open(index.row()); });
    connect(openButton, &QPushButton::clicked, panel, [this] { open(list->currentRow()); });
    connect(folderButton, &QPushButton::clicked, panel, [this] {
        const QString chosen = QFileDialog::getExistingDirectory(panel, tr("A folder of lessons"), folder);
        if (!chosen.isEmpty()) {
            panel->setFolder(chosen);
            emit panel->folderChanged(chosen);
            if (lessonsIn(chosen, {}).empty())
                summary->setText(tr("That folder holds no lesson: no file whose name ends in .md."));
        }
    });
    return page;
}

QWidget* LessonPanel::Parts::buildPage() {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(place);
    layout->addWidget(heading);
    layout->addWidget(text, 1);
    question = new QuestionBar(player);
    layout->addWidget(question);
    layout->addWidget(problems);
    auto* buttons = new QHBoxLayout;
    layout->addLayout(buttons);
    buttons->addWidget(backButton);
    buttons->addWidget(nextButton);
    buttons->addWidget(listButton);

    QFont large = panel->font();
    large.setPointSizeF(panel->fontInfo().pointSizeF() * 1.15);
    text->setFont(large);
    large.setBold(true);
    heading->setFont(large);
    text->setObjectName("lessonText");
    problems->setObjectName("problems");
    nextButton->setObjectName("next");
    backButton->setObjectName("back");
    nextButton->setAutoDefault(true);
    page->setFocusProxy(nextButton);

    connect(backButton, &QPushButton::clicked, panel, [this] { player->turnTo(player->pageNumber() - 1); });
    connect(nextButton, &QPushButton::clicked, panel, [this] {
        if (player->pageNumber() + 1 < player->pageCount()) {
            player->turnTo(player->pageNumber() + 1);
            return;
        }
        panel->showCatalogue();
        list->setCurrentRow(std::min(openRow + 1, list->count() - 1));
    });
    connect(listButton, &QPushButton::clicked, panel, &LessonPanel::showCatalogue);
    for (const int direction : {-1, 1}) {
        new QShortcut(
            direction > 0 ? Qt::Key_PageDown : Qt::Key_PageUp, page, panel,
            [this, direction] { player->turnTo(player->pageNumber() + direction); },
            Qt::WidgetWithChildrenShortcut);
    }
    return page;
}

void LessonPanel::Parts::listLessons() {
    entries = lessonsIn(builtInLessonFolder(), lessonLanguage());
    if (!folder.isEmpty())
        std::ranges::copy(lessonsIn(folder, lessonLanguage()), std::back_inserter(entries));
    const int row = list->currentRow();
    list->clear();
    for (const LessonEntry& entry : entries) {
        QString title;
        QString description;
        try {
            const Lesson lesson = readLesson(entry.path);
            title = lesson.title;
            description = plainTextOf(lesson.summary);
        } catch (const LessonError& error) {
            title = tr("%1 (cannot be read)").arg(entry.id);
            description = error.text();
        }
        auto* item = new QListWidgetItem(QString::number(list->count() + 1) + ". " + title, list);
        item->setData(Qt::AccessibleDescriptionRole, description);
    }
    list->setCurrentRow(std::clamp(row, 0, std::max(0, list->count() - 1)));
}

bool LessonPanel::Parts::open(int row, int page) {
    if (row < 0 || row >= std::ssize(entries))
        return false;
    list->setCurrentRow(row);
    try {
        const QString path = entries[static_cast<std::size_t>(row)].path;
        player->open(path, page);
        openPath = path;
    } catch (const LessonError& error) {
        player->close();
        summary->setText(error.text());
        return false;
    }
    openRow = row;
    return true;
}

void LessonPanel::Parts::showPage() const {
    stack->setCurrentIndex(player->isOpen() ? 1 : 0);
    panel->setFocusProxy(stack->currentWidget());
    if (!player->isOpen())
        return;
    const int number = player->pageNumber() + 1;
    place->setText(
        tr("%1: page %2 of %3")
            .arg(player->lesson().title, QString::number(number), QString::number(player->pageCount())));
    heading->setText(player->page().title);
    text->showPage(*player);
    question->setVisible(question->showPage());
    QStringList faults;
    for (const Diagnostic& problem : player->rehearsed().problems)
        faults << LessonError{problem, {player->lesson().file}}.text();
    problems->setText(faults.join('\n'));
    problems->setVisible(!problems->text().isEmpty());
    nextButton->setText(number < player->pageCount() ? tr("Next") : tr("Finish"));
    nextButton->setAccessibleDescription(heading->text() + ". " + text->toPlainText());
    // Showing the model moves the focus to its editor, where PageDown would not turn the page.
    if (question->isAsking())
        question->setFocus();
    else if (number == 1 || !backButton->hasFocus())
        nextButton->setFocus();
    backButton->setEnabled(number > 1);
}

void LessonPanel::Parts::retranslate() {
    panel->setAccessibleName(tr("Lessons"));
    list->setAccessibleName(tr("Lessons"));
    text->setAccessibleName(tr("Text of the page"));
    openButton->setText(tr("Begin"));
    folderButton->setText(tr("Your own…"));
    folderButton->setToolTip(tr("Choose a folder with your own lessons"));
    backButton->setText(tr("Back"));
    backButton->setToolTip("PageUp");
    nextButton->setToolTip("PageDown");
    listButton->setText(tr("All lessons"));
    listLessons();
    if (player->isOpen() && openRow < std::ssize(entries) &&
        entries[static_cast<std::size_t>(openRow)].path != openPath) {
        open(openRow, player->pageNumber());
    }
    showPage();
}

LessonPanel::LessonPanel(Session* session, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>()) {
    parts_->panel = this;
    parts_->player = new LessonPlayer(session, this);
    parts_->stack = new QStackedLayout(this);
    parts_->stack->addWidget(parts_->buildCatalogue());
    parts_->stack->addWidget(parts_->buildPage());
    connect(parts_->player, &LessonPlayer::modelRequested, this, &LessonPanel::modelRequested);
    connect(parts_->player, &LessonPlayer::changed, this, [this] { parts_->showPage(); });
    connect(parts_->player, &LessonPlayer::failed, parts_->summary, &QLabel::setText);
    keepTranslated(this, [this] { parts_->retranslate(); });
}

LessonPanel::~LessonPanel() {
    parts_->list->disconnect(this);
}

void LessonPanel::showCatalogue() {
    parts_->player->close();
    parts_->listLessons();
    parts_->list->setFocus();
}

bool LessonPanel::openLesson(const QString& id) {
    parts_->listLessons();
    const auto found = std::ranges::find(parts_->entries, id, &LessonEntry::id);
    return parts_->open(static_cast<int>(found - parts_->entries.begin()));
}

void LessonPanel::setFolder(const QString& folder) {
    parts_->folder = folder;
    parts_->listLessons();
}

QString LessonPanel::folder() const {
    return parts_->folder;
}

LessonPlayer* LessonPanel::player() const {
    return parts_->player;
}

} // namespace gpss::ui
