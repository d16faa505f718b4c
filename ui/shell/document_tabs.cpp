#include "ui/shell/document_tabs.h"

#include "ui/editor/model_editor.h"
#include "ui/examples/catalogue.h"
#include "ui/kit/retranslation.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/document.h"
#include "ui/shell/settings.h"

#include <QDir>
#include <QTabBar>

namespace gpss::ui {
namespace {

constexpr int kRecentFiles = 10;
/// Lets the other program finish writing.
constexpr int kDiskDelayMilliseconds = 200;

} // namespace

DocumentTabs::DocumentTabs(Settings& settings, QWidget* parent) : QTabWidget(parent), settings_(settings) {
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideNone);
    keepTranslated(this, [this] { tabBar()->setAccessibleName(tr("Open models")); });
    connect(this, &QTabWidget::tabCloseRequested, this,
            [this](int index) { closeDocument(documents()[index]); });
    connect(this, &QTabWidget::currentChanged, this, [this] { emit frontChanged(front()); });

    diskDelay_.setSingleShot(true);
    diskDelay_.setInterval(kDiskDelayMilliseconds);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &diskDelay_, qOverload<>(&QTimer::start));
    connect(&diskDelay_, &QTimer::timeout, this, &DocumentTabs::checkDisk);
}

DocumentTabs::~DocumentTabs() {
    // The pages go after the members do, and must not call back.
    disconnect(this, nullptr, nullptr, nullptr);
    for (Document* document : documents())
        document->disconnect(this);
}

Document* DocumentTabs::front() const {
    return qobject_cast<Document*>(currentWidget());
}

QList<Document*> DocumentTabs::documents() const {
    QList<Document*> all;
    for (int index = 0; index < count(); ++index)
        all << qobject_cast<Document*>(widget(index));
    return all;
}

void DocumentTabs::bringToFront(Document* document) {
    setCurrentWidget(document);
    emit attentionWanted();
}

Document* DocumentTabs::documentAt(const QString& path) const {
    for (Document* document : documents()) {
        if (document->file().isAt(path))
            return document;
    }
    return nullptr;
}

Document* DocumentTabs::read(const QString& path, const QString& encoding, QString& problem) {
    if (Document* known = documentAt(path))
        return known;
    auto document = std::make_unique<Document>();
    problem = document->load(path, encoding);
    if (!problem.isEmpty())
        return nullptr;
    add(document.get());
    return document.release();
}

Document* DocumentTabs::open(const QString& path, const QString& encoding) {
    QString problem;
    Document* document = read(path, encoding, problem);
    if (document == nullptr) {
        if (!QFileInfo::exists(path) && settings_.recentFiles.removeAll(path) > 0)
            emit recentFilesChanged();
        complain(window(), tr("%1 cannot be opened.").arg(QFileInfo(path).fileName()), problem);
        return nullptr;
    }
    if (!encoding.isEmpty() && encoding != document->file().encoding())
        document->reopenAs(encoding);
    remember(document->file().path());
    bringToFront(document);
    return document;
}

Document* DocumentTabs::openText(const QString& title, const QString& text) {
    for (Document* document : documents()) {
        if (document->file().path().isEmpty() && document->title() == title &&
            document->editor()->text() == text) {
            bringToFront(document);
            return document;
        }
    }
    auto* document = new Document;
    document->setUntitled(title, text);
    add(document);
    bringToFront(document);
    return document;
}

Document* DocumentTabs::openNew() {
    QStringList titles;
    for (const Document* document : documents())
        titles << document->title();
    int number = 1;
    while (titles.contains(tr("Untitled %1").arg(number)))
        ++number;
    return openText(tr("Untitled %1").arg(number), {});
}

void DocumentTabs::add(Document* document) {
    document->editor()->setZoom(settings_.zoom);
    connect(document->editor(), &ModelEditor::zoomChanged, this, [this](int steps) {
        if (std::exchange(settings_.zoom, steps) == steps)
            return;
        for (const Document* other : documents())
            other->editor()->setZoom(steps);
    });
    connect(document, &Document::stateChanged, this, [this, document] { label(document); });
    connect(document, &Document::saved, this, [this, document] {
        remember(document->file().path());
        watchFiles();
    });
    emit documentAdded(document);
    addTab(document, {});
    label(document);
    watchFiles();
}

void DocumentTabs::label(Document* document) {
    const int index = indexOf(document);
    setTabText(index, document->title().replace('&', "&&") + (document->isModified() ? "*" : ""));
    const QString path = QDir::toNativeSeparators(document->file().path());
    setTabToolTip(index, path.isEmpty() ? path : "<nobr>" + path.toHtmlEscaped() + "</nobr>");
}

void DocumentTabs::remember(const QString& path) {
    QStringList& recent = settings_.recentFiles;
    recent.removeAll(path);
    recent.prepend(path);
    recent = recent.mid(0, kRecentFiles);
    emit recentFilesChanged();
}

bool DocumentTabs::closeDocument(Document* document) {
    if (document->isModified())
        bringToFront(document);
    if (!document->mayClose())
        return false;
    emit documentClosing(document);
    document->disconnect(this);
    removeTab(indexOf(document));
    document->deleteLater();
    watchFiles();
    return true;
}

bool DocumentTabs::saveAll() {
    return std::ranges::all_of(
        documents(), [](Document* document) { return !document->isModified() || document->save(); });
}

bool DocumentTabs::mayCloseAll() {
    return std::ranges::all_of(documents(), [this](Document* document) {
        if (document->isModified())
            bringToFront(document);
        return document->mayClose();
    });
}

/// A file that is replaced by renaming drops out of the watcher, so all are added anew.
void DocumentTabs::watchFiles() {
    if (!watcher_.files().isEmpty())
        watcher_.removePaths(watcher_.files());
    for (const Document* document : documents()) {
        if (QFileInfo::exists(document->file().path()))
            watcher_.addPath(document->file().path());
    }
}

void DocumentTabs::checkDisk() {
    watchFiles();
    for (Document* document : documents())
        document->checkDisk();
}

void DocumentTabs::storeTabs() {
    settings_.tabs.clear();
    for (const Document* document : documents())
        settings_.tabs.push_back(document->state());
    settings_.frontTab = currentIndex();
}

QStringList DocumentTabs::restoreTabs() {
    const std::vector<TabState> tabs = settings_.tabs;
    const std::vector<Example> gallery = examples();
    QStringList lost;
    Document* wasFront = nullptr;
    for (int index = 0; const TabState& tab : tabs) {
        Document* document = nullptr;
        if (!tab.path.isEmpty()) {
            QString problem;
            document = read(tab.path, tab.encoding, problem);
            if (document == nullptr)
                lost << QDir::toNativeSeparators(tab.path);
        } else if (const auto example = std::ranges::find(gallery, tab.title, &Example::fileName);
                   example != gallery.end()) {
            document = openText(example->fileName, example->text());
        }
        if (document != nullptr)
            document->restore(tab);
        if (index++ == settings_.frontTab)
            wasFront = document;
    }
    if (count() > 0)
        bringToFront(wasFront != nullptr ? wasFront : front());
    return lost;
}

std::vector<UnsavedText> DocumentTabs::unsavedTexts() const {
    std::vector<UnsavedText> texts;
    for (const Document* document : documents()) {
        if (document->isModified())
            texts.push_back({document->state(), document->editor()->text()});
    }
    return texts;
}

void DocumentTabs::recover(const UnsavedText& unsaved) {
    Document* document = nullptr;
    if (!unsaved.tab.path.isEmpty()) {
        QString problem;
        document = read(unsaved.tab.path, unsaved.tab.encoding, problem);
    } else {
        for (Document* other : documents()) {
            if (other->file().path().isEmpty() && other->title() == unsaved.tab.title)
                document = other;
        }
    }
    // Two windows may have left two texts of one file.
    if (document == nullptr || document->isModified()) {
        document = new Document;
        document->setUntitled(unsaved.tab.title, {});
        add(document);
    }
    document->recover(unsaved.text);
    document->restore(unsaved.tab);
    bringToFront(document);
}

} // namespace gpss::ui
