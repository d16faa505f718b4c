#include "ui/shell/model_tabs.h"

#include "engine/experiment/experiment_file.h"
#include "engine/source/folder_access.h"
#include "ui/editor/model_editor.h"
#include "ui/examples/catalogue.h"
#include "ui/kit/retranslation.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/document.h"
#include "ui/shell/model_page.h"
#include "ui/shell/settings.h"

#include <QDir>
#include <QTabBar>

namespace gpss::ui {
namespace {

constexpr int kRecentFiles = 10;
/// Lets the other program finish writing.
constexpr int kDiskDelayMilliseconds = 200;

bool isUntitled(ModelPage* page, const QString& title) {
    return page->model().file().path().isEmpty() && page->model().title() == title;
}

} // namespace

ModelTabs::ModelTabs(Settings& settings, Arrangement* arrangement, QAction* vectors)
    : settings_(settings), arrangement_(arrangement), vectors_(vectors) {
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideNone);
    keepTranslated(this, [this] { tabBar()->setAccessibleName(tr("Open models")); });
    connect(this, &QTabWidget::tabCloseRequested, this, [this](int index) { closePage(pages()[index]); });
    connect(this, &QTabWidget::currentChanged, this, &ModelTabs::frontChanged);
    connect(this, &QTabWidget::currentChanged, this, &ModelTabs::frontStateChanged);

    diskDelay_.setSingleShot(true);
    diskDelay_.setInterval(kDiskDelayMilliseconds);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &diskDelay_, qOverload<>(&QTimer::start));
    connect(&diskDelay_, &QTimer::timeout, this, &ModelTabs::checkDisk);
}

ModelTabs::~ModelTabs() {
    // The pages are deleted while the members still exist, and no signal reaches the window meanwhile.
    blockSignals(true);
    qDeleteAll(findChildren<ModelPage*>());
}

ModelPage* ModelTabs::front() const {
    return qobject_cast<ModelPage*>(currentWidget());
}

QList<ModelPage*> ModelTabs::pages() const {
    QList<ModelPage*> all;
    for (int index = 0; index < count(); ++index)
        all << qobject_cast<ModelPage*>(widget(index));
    return all;
}

void ModelTabs::bringToFront(ModelPage* page) {
    setCurrentWidget(page);
    emit attentionWanted();
}

ModelPage* ModelTabs::read(const QString& path, const QString& encoding, QString& problem) {
    for (ModelPage* known : pages()) {
        if (known->model().file().isAt(path))
            return known;
    }
    auto page = std::make_unique<ModelPage>(settings_, arrangement_, vectors_);
    problem = page->document()->load(path, encoding);
    if (!problem.isEmpty())
        return nullptr;
    add(page.get());
    return page.release();
}

ModelPage* ModelTabs::open(const QString& path, const QString& encoding) {
    QString problem;
    ModelPage* page = read(path, encoding.isEmpty() ? settings_.encoding : encoding, problem);
    if (page == nullptr) {
        if (!QFileInfo::exists(path) && settings_.recentFiles.removeAll(path) > 0)
            emit recentFilesChanged();
        complain(window(), tr("%1 cannot be opened.").arg(QFileInfo(path).fileName()), problem);
        return nullptr;
    }
    if (!encoding.isEmpty() && encoding != page->model().file().encoding())
        page->document()->reopenAs(encoding);
    remember(page->model().file().path());
    bringToFront(page);
    page->panes()->showEditMode();
    return page;
}

ModelPage* ModelTabs::addUntitled(const QString& title, const QString& text) {
    auto* page = new ModelPage(settings_, arrangement_, vectors_);
    page->model().setTitle(title);
    page->editor()->setText(text);
    add(page);
    return page;
}

ModelPage* ModelTabs::openText(const QString& title, const QString& text) {
    const QList<ModelPage*> all = pages();
    const auto known = std::ranges::find_if(
        all, [&](ModelPage* page) { return isUntitled(page, title) && page->editor()->text() == text; });
    ModelPage* page = known != all.end() ? *known : addUntitled(title, text);
    bringToFront(page);
    page->panes()->showEditMode();
    return page;
}

ModelPage* ModelTabs::openNew() {
    QStringList titles;
    for (ModelPage* page : pages())
        titles << page->model().title();
    int number = 1;
    while (titles.contains(tr("Untitled %1").arg(number)))
        ++number;
    return openText(tr("Untitled %1").arg(number), {});
}

void ModelTabs::openExperiment(const QString& path) {
    try {
        const Experiment experiment = readExperiment(path);
        if (ModelPage* page = open(experiment.model)) {
            page->model().study().open(experiment);
            page->panes()->showPane(Pane::Experiment);
        }
    } catch (const ExperimentError& error) {
        complain(window(), tr("%1 cannot be opened.").arg(QFileInfo(path).fileName()), error.text());
    }
}

void ModelTabs::applySettings() {
    for (ModelPage* page : pages())
        applySettingsTo(page);
}

void ModelTabs::applySettingsTo(ModelPage* page) const {
    page->editor()->setCodeFont(settings_.editorFont());
    page->editor()->setZoom(settings_.zoom);
    page->model().file().setFirstEncoding(settings_.encoding);
}

void ModelTabs::add(ModelPage* page) {
    applySettingsTo(page);
    connect(page->editor(), &ModelEditor::zoomChanged, this, [this](int steps) {
        if (std::exchange(settings_.zoom, steps) == steps)
            return;
        for (const ModelPage* other : pages())
            other->editor()->setZoom(steps);
    });
    page->model().text().setUnsavedTexts([this, page] {
        QMap<QString, QString> texts;
        for (ModelPage* other : pages()) {
            const ModelText& text = other->model().text();
            if (other != page && text.isModified() && QFileInfo::exists(text.path()))
                texts[resolveFileName(text.path(), ".")] = text.text();
        }
        return texts;
    });
    connect(page, &ModelPage::attentionWanted, this, [this, page] { bringToFront(page); });
    connect(page, &ModelPage::experimentRequested, this, &ModelTabs::openExperiment);
    connect(page, &ModelPage::sourceRequested, this, [this](const QString& path, const Span& span) {
        if (const ModelPage* other = open(path))
            other->editor()->goTo(span);
    });
    connect(page->document(), &Document::saved, this, [this, page] {
        remember(page->model().file().path());
        watchFiles();
    });
    follow(page);
    emit pageAdded(page);
    addTab(page, {});
    label(page);
    watchFiles();
}

void ModelTabs::follow(ModelPage* page) {
    Model* model = &page->model();
    const auto announce = [this, page] {
        if (page == front())
            emit frontStateChanged();
    };
    const auto relabel = [this, page, announce] {
        label(page);
        announce();
    };
    // The editor is the context of these connections, so that they end before the page's model is destroyed.
    const ModelEditor* editor = page->editor();
    connect(&model->text(), &ModelText::stateChanged, editor, relabel);
    connect(model, &Model::runChanged, editor, relabel);
    connect(editor, &ModelEditor::cursorMoved, editor, announce);
    connect(&model->session(), &Session::frameChanged, editor, announce);
    connect(&model->session(), &Session::runningChanged, editor, announce);
    connect(&model->session(), &Session::transactionSelected, editor, announce);
    connect(editor, &ModelEditor::analysed, editor, [this, page, announce] {
        checkIncludedFiles(page);
        if (!page->model().text().includedFiles().isEmpty())
            watchFiles();
        announce();
    });
}

void ModelTabs::label(ModelPage* page) {
    Model& model = page->model();
    const QString name = model.title().replace('&', "&&") + (model.text().isModified() ? "*" : "");
    setTabText(indexOf(page), model.replication().isEmpty() ? name : tr("%1 (replication)").arg(name));
    const QString path = QDir::toNativeSeparators(model.file().path());
    setTabToolTip(indexOf(page), path.isEmpty() ? path : "<nobr>" + path.toHtmlEscaped() + "</nobr>");
}

void ModelTabs::remember(const QString& path) {
    QStringList& recent = settings_.recentFiles;
    recent.removeAll(path);
    recent.prepend(path);
    recent = recent.mid(0, kRecentFiles);
    emit recentFilesChanged();
}

bool ModelTabs::closePage(ModelPage* page) {
    if (!page->mayClose())
        return false;
    page->model().stop();
    page->model().study().cancel();
    removeTab(indexOf(page));
    page->deleteLater();
    checkIncludedFiles();
    watchFiles();
    return true;
}

bool ModelTabs::saveAll() {
    return std::ranges::all_of(pages(), [](ModelPage* page) {
        return !page->model().text().isModified() || page->document()->save();
    });
}

bool ModelTabs::mayCloseAll() {
    return std::ranges::all_of(pages(), &ModelPage::mayClose);
}

/// A file that is replaced by renaming drops out of the watcher, so all are added anew.
void ModelTabs::watchFiles() {
    QStringList paths;
    for (ModelPage* page : pages())
        paths << page->model().file().path() << page->model().text().includedFiles();
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!watcher_.files().isEmpty())
        watcher_.removePaths(watcher_.files());
    if (!paths.isEmpty())
        watcher_.addPaths(paths);
}

void ModelTabs::checkIncludedFiles(const ModelPage* except) const {
    for (ModelPage* page : pages()) {
        if (page != except)
            page->model().text().checkIncludedFiles();
    }
}

void ModelTabs::checkDisk() {
    watchFiles();
    for (const ModelPage* page : pages())
        page->document()->checkDisk();
    checkIncludedFiles();
}

void ModelTabs::storeTabs() {
    settings_.tabs.clear();
    for (const ModelPage* page : pages())
        settings_.tabs.push_back(page->state());
    settings_.frontTab = currentIndex();
}

QStringList ModelTabs::restoreTabs() {
    const std::vector<ModelState> tabs = settings_.tabs;
    const std::vector<Example> gallery = examples();
    QStringList lost;
    ModelPage* wasFront = nullptr;
    for (int index = 0; const ModelState& tab : tabs) {
        ModelPage* page = nullptr;
        if (!tab.path.isEmpty()) {
            QString problem;
            page = read(tab.path, tab.encoding, problem);
            if (page == nullptr)
                lost << QDir::toNativeSeparators(tab.path);
        } else if (const auto example = std::ranges::find(gallery, tab.title, &Example::fileName);
                   example != gallery.end()) {
            page = openText(example->fileName, example->text());
        }
        if (page != nullptr)
            page->restore(tab);
        if (index++ == settings_.frontTab)
            wasFront = page;
    }
    if (count() > 0)
        bringToFront(wasFront != nullptr ? wasFront : front());
    return lost;
}

std::vector<UnsavedText> ModelTabs::unsavedTexts() const {
    std::vector<UnsavedText> texts;
    for (ModelPage* page : pages()) {
        if (page->model().text().isModified())
            texts.push_back(page->document()->unsavedText(page->state()));
    }
    return texts;
}

void ModelTabs::recover(const UnsavedText& unsaved) {
    ModelPage* page = nullptr;
    if (!unsaved.tab.path.isEmpty()) {
        QString problem;
        page = read(unsaved.tab.path, unsaved.tab.encoding, problem);
    } else {
        for (ModelPage* other : pages()) {
            if (isUntitled(other, unsaved.tab.title))
                page = other;
        }
    }
    // Two windows may have left two texts of one file.
    if (page == nullptr || page->model().text().isModified())
        page = addUntitled(unsaved.tab.title, {});
    page->document()->recover(unsaved);
    page->restore(unsaved.tab);
    bringToFront(page);
}

} // namespace gpss::ui
