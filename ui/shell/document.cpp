#include "ui/shell/document.h"

#include "engine/source/message_text.h"
#include "ui/editor/model_editor.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/saving.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/notice_bar.h"

#include <QBoxLayout>
#include <QDir>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QStringDecoder>
#include <QTextDocument>

namespace gpss::ui {
namespace {

QString explanationOf(const SourceError& error) {
    return (causeOf(error.message) + '\n' + adviceOf(error.message)).trimmed();
}

QStringList everyEncoding() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    QStringList names = QStringConverter::availableCodecs();
    names.sort(Qt::CaseInsensitive);
    return names;
#else
    return {"Big5",         "EUC-KR",       "GB18030",     "IBM437",    "IBM850",
            "ISO-8859-1",   "ISO-8859-2",   "ISO-8859-5",  "Shift_JIS", "windows-1253",
            "windows-1254", "windows-1256", "windows-1257"};
#endif
}

} // namespace

Document::Document(QWidget* parent)
    : QWidget(parent), editor_(new ModelEditor), undecoded_(new NoticeBar), rewritten_(new NoticeBar),
      removed_(new NoticeBar), reencoded_(new NoticeBar) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (NoticeBar* notice : {undecoded_, rewritten_, removed_, reencoded_})
        column->addWidget(notice);
    column->addWidget(editor_, 1);
    setFocusProxy(editor_);
    makeNotices();
    connect(editor_->document(), &QTextDocument::modificationChanged, this, &Document::stateChanged);
}

void Document::makeNotices() {
    QPushButton* reopen = undecoded_->addButton();
    reopen->setMenu(new QMenu(reopen));
    connect(reopen->menu(), &QMenu::aboutToShow, this, [this, reopen] { fillEncodingMenu(reopen->menu()); });
    QPushButton* take = rewritten_->addButton();
    connect(take, &QPushButton::clicked, this, [this] { reload(file_.encoding()); });
    QPushButton* keep = rewritten_->addButton();
    connect(keep, &QPushButton::clicked, this, [this] {
        file_.acceptChange();
        editor_->document()->setModified(true);
        rewritten_->hide();
    });
    keepTranslated(this, [=, this] {
        undecoded_->setText(tr("Some characters could not be read: the file is in another encoding."));
        reopen->setText(tr("Reopen as…"));
        rewritten_->setText(tr("Another program has changed this file."));
        take->setText(tr("Reload"));
        keep->setText(tr("Keep My Text"));
        removed_->setText(tr("This file is no longer on disk. Save it to keep the text."));
        reencoded_->setText(
            tr("The file was saved as UTF-8, because its old encoding cannot hold this text."));
    });
}

QString Document::title() const {
    return file_.path().isEmpty() ? title_ : QFileInfo(file_.path()).fileName();
}

QString Document::pathEndingWith(const QString& ending) const {
    if (!file_.path().isEmpty()) {
        const QFileInfo own(file_.path());
        return own.dir().filePath(own.completeBaseName() + ending);
    }
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QString name = QString(title_).remove(QRegularExpression(R"(\.gps$|[/\\:*?"<>|])"));
    return (documents.exists() ? documents : QDir::home()).filePath(name + ending);
}

bool Document::isModified() const {
    return editor_->document()->isModified();
}

QString Document::load(const QString& path, const QString& encoding) {
    try {
        editor_->setText(file_.read(path, encoding));
    } catch (const SourceError& error) {
        return explanationOf(error);
    }
    showFile();
    return {};
}

void Document::setUntitled(const QString& title, const QString& text) {
    title_ = title;
    editor_->setText(text);
    emit stateChanged();
}

void Document::recover(const QString& text) {
    editor_->replaceText(text);
    editor_->document()->setModified(true);
}

void Document::showFile() {
    editor_->setFilePath(file_.path());
    editor_->setFromContainer(file_.isContainer());
    editor_->setIncludeAccess(file_.encoding(), editor_->modelOptions().allowedFolders);
    editor_->document()->setModified(false);
    undecoded_->setVisible(file_.hasUndecodedBytes());
    rewritten_->hide();
    removed_->hide();
    emit stateChanged();
}

/// As an edit, so that Undo brings back what was there.
void Document::reload(const QString& encoding) {
    try {
        editor_->replaceText(file_.read(file_.path(), encoding));
    } catch (const SourceError& error) {
        complain(this, tr("%1 cannot be opened.").arg(title()), explanationOf(error));
        return;
    }
    showFile();
}

void Document::reopenAs(const QString& encoding) {
    if (isModified() &&
        ask(this, tr("Reopen %1 without your changes?").arg(title()), tr("Undo will bring them back."),
            {{tr("Reopen")}, {tr("Cancel"), QMessageBox::RejectRole}}) != 0)
        return;
    reload(encoding);
}

void Document::fillEncodingMenu(QMenu* menu) {
    const auto offer = [this](QMenu* into, const QStringList& names) {
        for (const QString& name : names) {
            if (!QStringDecoder(name.toLatin1().constData()).isValid())
                continue;
            QAction* action = into->addAction(name, this, [this, name] { reopenAs(name); });
            action->setCheckable(true);
            action->setChecked(name.compare(file_.encodingInForce(), Qt::CaseInsensitive) == 0);
        }
    };
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
    offer(menu, {"Windows-1251", "KOI8-R", "KOI8-U", "CP866", "Windows-1250", "Windows-1252", "UTF-8",
                 "UTF-16LE", "UTF-16BE"});
    menu->addSeparator();
    QMenu* others = menu->addMenu(tr("Other Encodings"));
    connect(others, &QMenu::aboutToShow, this, [offer, others] {
        if (others->isEmpty())
            offer(others, everyEncoding());
    });
}

void Document::checkDisk() {
    const ModelFile::Change change = file_.change();
    if (change == ModelFile::Change::Removed) {
        file_.acceptChange();
        editor_->document()->setModified(true);
        removed_->show();
    } else if (change == ModelFile::Change::Rewritten) {
        removed_->hide();
        rewritten_->show();
        if (isModified())
            return;
        try {
            editor_->replaceText(file_.read(file_.path(), file_.encoding()));
            showFile();
        } catch (const SourceError&) {
            // The tab now holds the only copy of the text.
            editor_->document()->setModified(true);
        }
    }
}

bool Document::needsNewName() const {
    return file_.isContainer() || file_.wouldBeSpoiltBy(editor_->text());
}

bool Document::save() {
    if (file_.path().isEmpty() || needsNewName())
        return saveAs();
    if (file_.change() == ModelFile::Change::Rewritten) {
        const int answer = ask(this, tr("Another program has changed %1.").arg(title()),
                               tr("If you replace it, that program's changes will be lost."),
                               {{tr("Save As…")},
                                {tr("Replace"), QMessageBox::DestructiveRole},
                                {tr("Cancel"), QMessageBox::RejectRole}});
        if (answer != 1)
            return answer == 0 && saveAs();
    }
    return write(file_.path());
}

bool Document::saveAs() {
    QString heading = tr("Save As");
    if (file_.isContainer())
        heading = tr("Save the GPSS World File as Text, Under a New Name");
    else if (needsNewName())
        heading = tr("Save Under a New Name, Since Some Characters Could Not Be Read");
    QString suggestion = file_.path().isEmpty() ? pathEndingWith(".gps") : file_.path();
    for (int number = 2; needsNewName() && QFileInfo::exists(suggestion); ++number)
        suggestion = pathEndingWith(QString("-%1.gps").arg(number));

    const QString path = askFileToWrite(this, heading, suggestion,
                                        {tr("GPSS models (*.gps *.gpss *.txt)"), tr("All files (*)")});
    if (path.isEmpty())
        return false;
    if (file_.isContainer() && file_.isAt(path)) {
        const int answer = ask(this, tr("Replace GPSS World's own file with plain text?"),
                               tr("The fonts and the settings that GPSS World keeps in it will be lost."),
                               {{tr("Choose Another Name")},
                                {tr("Replace"), QMessageBox::DestructiveRole},
                                {tr("Cancel"), QMessageBox::RejectRole}});
        if (answer != 1)
            return answer == 0 && saveAs();
    }
    return write(path);
}

bool Document::write(const QString& path) {
    const bool wasContainer = file_.isContainer();
    const QString oldEncoding = file_.encodingInForce();
    if (const QString problem = file_.write(path, editor_->text()); !problem.isEmpty()) {
        complain(this, tr("%1 could not be saved.").arg(QDir::toNativeSeparators(path)),
                 problem + "\n\n" + tr("Your text is still here. Use Save As to put it somewhere else."));
        return false;
    }
    showFile();
    reencoded_->setVisible(file_.encodingInForce() != oldEncoding);
    // As plain text it could be taken for another dialect.
    if (wasContainer && !dialect_ && editor_->freshAnalysis()->translation->parsed.dialect != Dialect::World)
        setDialect(Dialect::World);
    emit saved();
    return true;
}

bool Document::mayClose() {
    if (!isModified() || (file_.path().isEmpty() && editor_->text().isEmpty()))
        return true;
    const int answer =
        ask(this, tr("Save the changes to %1?").arg(title()), tr("Otherwise they will be lost."),
            {{tr("&Save")},
             {tr("&Discard"), QMessageBox::DestructiveRole},
             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == 1 || (answer == 0 && save());
}

void Document::setDialect(std::optional<Dialect> dialect) {
    dialect_ = dialect;
    editor_->setDialectOverride(dialect);
    emit stateChanged();
}

void Document::setScheduler(std::optional<Scheduler> scheduler) {
    scheduler_ = scheduler;
    editor_->setSchedulerOverride(scheduler);
    emit stateChanged();
}

ModelOptions Document::options() const {
    return {.dialect = dialect_, .scheduler = scheduler_, .encoding = file_.encoding()};
}

TabState Document::state() const {
    return {file_.path(),         title(), file_.encoding(), dialect_, scheduler_, editor_->breakpoints(),
            editor_->cursorLine()};
}

void Document::restore(const TabState& state) {
    setDialect(state.dialect);
    setScheduler(state.scheduler);
    editor_->setBreakpoints(state.breakpoints);
    editor_->goTo({.line = std::min(state.line, editor_->document()->blockCount()), .column = 1}, false);
}

} // namespace gpss::ui
