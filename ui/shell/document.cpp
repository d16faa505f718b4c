#include "ui/shell/document.h"

#include "engine/driver/kinds_of_file.h"
#include "engine/source/message_text.h"
#include "ui/editor/model_editor.h"
#include "ui/editor/text_edits.h"
#include "ui/kit/retranslation.h"
#include "ui/kit/saving.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/settings.h"

#include <QBoxLayout>
#include <QDir>
#include <QMenu>
#include <QPushButton>
#include <QStringDecoder>
#include <QTextDocument>

namespace gpss::ui {
namespace {

QString explanationOf(const SourceError& error) {
    return (causeOf(error.message) + '\n' + adviceOf(error.message)).trimmed();
}

QString summaryOf(const std::vector<Diagnostic>& notes) {
    // More sentences would push the editor off a small screen.
    constexpr qsizetype kMostShown = 4;
    QStringList sentences;
    for (const Diagnostic& note : notes)
        sentences << causeOf(note.message);
    return sentences.mid(0, kMostShown).join(' ') + (sentences.size() > kMostShown ? " …" : "");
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

Document::Document(Model* model)
    : model_(model), file_(model->file()), text_(model->text()), editor_(new ModelEditor(&text_)),
      undecoded_(new NoticeBar), rewritten_(new NoticeBar), removed_(new NoticeBar), styled_(new NoticeBar),
      meaningKept_(new NoticeBar) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (NoticeBar* notice : {undecoded_, rewritten_, removed_, styled_, meaningKept_})
        column->addWidget(notice);
    column->addWidget(editor_, 1);
    setFocusProxy(editor_);
    makeNotices();
    connect(editor_->document(), &QTextDocument::modificationChanged, this,
            [this](bool isModified) { styled_->setVisible(isModified && file_.hasStyledText()); });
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
        styled_->setText(
            tr("Saving keeps this file's text and settings, but not its colours and bold type."));
    });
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

void Document::recover(const UnsavedText& unsaved) {
    if (unsaved.containerSettings) {
        file_.setContainer(*unsaved.containerSettings);
        showFile();
    }
    editor_->replaceText(unsaved.text);
    editor_->document()->setModified(true);
    // The file may have been saved by someone else since the crash.
    file_.setDigest(unsaved.fileDigest);
    checkDisk();
}

UnsavedText Document::unsavedText(const ModelState& tab) const {
    return {tab, editor_->text(), file_.digest(),
            file_.isContainer() ? std::optional(file_.asItIs().containerSettings) : std::nullopt};
}

void Document::showFile() {
    text_.setFile(file_.path(), file_.encoding(), file_.isContainer(), file_.asItIs().containerSettings);
    editor_->document()->setModified(false);
    undecoded_->setVisible(file_.hasUndecodedBytes());
    rewritten_->hide();
    removed_->hide();
}

/// The new text comes in as an edit, so that Undo brings back the old one.
void Document::reload(const QString& encoding) {
    try {
        editor_->replaceText(file_.read(file_.path(), encoding));
    } catch (const SourceError& error) {
        complain(this, tr("%1 cannot be opened.").arg(model_->title()), explanationOf(error));
        return;
    }
    showFile();
}

void Document::reopenAs(const QString& encoding) {
    if (text_.isModified() &&
        ask(this, tr("Reopen %1 without your changes?").arg(model_->title()),
            tr("Undo will bring them back."), {{tr("Reopen")}, {tr("Cancel"), QMessageBox::RejectRole}}) != 0)
        return;
    reload(encoding);
}

void Document::fillEncodingMenu(QMenu* menu) {
    offerEncodings(menu, [this](const QString& name) { reopenAs(name); });
}

void Document::fillSavingMenu(QMenu* menu) {
    offerEncodings(menu, [this](const QString& name) { saveAsText(name); });
}

void Document::offerEncodings(QMenu* menu, const std::function<void(const QString&)>& choose) {
    const auto offer = [this, choose](QMenu* into, const QStringList& names) {
        for (const QString& name : names) {
            if (!QStringDecoder(name.toLatin1().constData()).isValid())
                continue;
            QAction* action = into->addAction(name, this, [choose, name] { choose(name); });
            action->setCheckable(true);
            action->setChecked(!file_.isContainer() &&
                               name.compare(file_.encodingInForce(), Qt::CaseInsensitive) == 0);
        }
    };
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
    offer(menu, commonEncodings());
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
        if (text_.isModified())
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

bool Document::save() {
    if (file_.path().isEmpty() || file_.wouldBeSpoiltBy(editor_->text()))
        return saveAs();
    const ModelFile::Change change = file_.change();
    if (change == ModelFile::Change::Rewritten) {
        const int answer = ask(this, tr("Another program has changed %1.").arg(model_->title()),
                               tr("If you replace it, that program's changes will be lost."),
                               {{tr("Save As…")},
                                {tr("Replace"), QMessageBox::DestructiveRole},
                                {tr("Cancel"), QMessageBox::RejectRole}});
        if (answer != 1)
            return answer == 0 && saveAs();
    }
    // Writing the same text again would only lose the file's formatting.
    if (change == ModelFile::Change::None && file_.isContainer() && !text_.isModified())
        return true;
    return write(file_.asItIs(), true);
}

bool Document::saveAs() {
    const SourceFile target = askPathFor(file_.asItIs(), tr("Save As"));
    return !target.path.isEmpty() && write(target, true);
}

bool Document::saveAsContainer() {
    const SourceFile target = askPathFor(file_.asContainer(), tr("Save as GPSS World's File"));
    return !target.path.isEmpty() && write(target, false);
}

bool Document::saveAsText(const QString& encoding) {
    const SourceFile target = askPathFor(file_.asTextIn(encoding), tr("Save as Text in %1").arg(encoding));
    return !target.path.isEmpty() && write(target, false);
}

SourceFile Document::askPathFor(SourceFile target, const QString& heading) {
    const bool isMisread = file_.wouldBeSpoiltBy(editor_->text());
    const bool needsNewName = isMisread || target.fromContainer != file_.isContainer();
    QString suggestion = file_.path().isEmpty() ? model_->pathEndingWith(".gps") : file_.path();
    if (target.fromContainer)
        suggestion = model_->pathEndingWith(".gps");
    for (int number = 2; needsNewName && QFileInfo::exists(suggestion); ++number)
        suggestion = model_->pathEndingWith(QString("-%1.gps").arg(number));

    for (int answer = 0; answer == 0;) {
        target.path = askFileToWrite(
            this, isMisread ? tr("Save Under a New Name, Since Some Characters Could Not Be Read") : heading,
            suggestion,
            {target.fromContainer ? tr("Models of GPSS World (*.gps)")
                                  : tr("GPSS models (*.gps *.gpss *.txt)"),
             tr("All files (*)")});
        if (target.path.isEmpty() || target.fromContainer || !file_.isContainer() || !file_.isAt(target.path))
            break;
        answer = ask(this, tr("Replace GPSS World's own file with plain text?"),
                     tr("The fonts and the settings that GPSS World keeps in it will be lost."),
                     {{tr("Choose Another Name")},
                      {tr("Replace"), QMessageBox::DestructiveRole},
                      {tr("Cancel"), QMessageBox::RejectRole}});
        if (answer != 1)
            target.path.clear();
    }
    return target;
}

bool Document::write(const SourceFile& target, bool offersUnicode) {
    const Conversion conversion =
        convertedTo(target.fromContainer ? FileKind::Container : FileKind::PlainText, text_.source(),
                    text_.readingOptions());
    try {
        file_.write(conversion.text, target);
    } catch (const SourceError& error) {
        const QString failure = tr("%1 could not be saved.").arg(QDir::toNativeSeparators(target.path));
        if (!offersUnicode || std::string_view(error.message.code) != "character-lacking") {
            complain(this, failure,
                     explanationOf(error) + "\n\n" +
                         tr("Your text is still here. Use Save As to put it somewhere else."));
            return false;
        }
        SourceFile inUnicode = file_.asTextIn({});
        inUnicode.path = target.path;
        return ask(this, failure, explanationOf(error),
                   {{tr("Save in UTF-8")}, {tr("Cancel"), QMessageBox::RejectRole}}) == 0 &&
               write(inUnicode, false);
    }
    applyEdits(*editor_->document(), conversion.edits);
    showFile();
    meaningKept_->setText(summaryOf(conversion.notes));
    meaningKept_->setVisible(!conversion.notes.empty());
    emit saved();
    return true;
}

bool Document::mayClose() {
    if (!text_.isModified() || (file_.path().isEmpty() && editor_->text().isEmpty()))
        return true;
    const int answer =
        ask(this, tr("Save the changes to %1?").arg(model_->title()), tr("Otherwise they will be lost."),
            {{tr("&Save")},
             {tr("&Discard"), QMessageBox::DestructiveRole},
             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == 1 || (answer == 0 && save());
}

} // namespace gpss::ui
