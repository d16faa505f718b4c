#include "ui/shell/printed_reports.h"

#include "engine/source/message_text.h"
#include "ui/results/printed_report_view.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/document.h"
#include "ui/shell/model_page.h"
#include "ui/shell/model_tabs.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace gpss::ui {
namespace {

constexpr QSize kReportWindowSize(980, 620);

/// `prepare` gives the reader of the reports. Either of them may throw SourceError.
PrintedReportView* showPrintedReports(ModelTabs* tabs, const QString& name,
                                      const std::function<PrintedReportView::Reader()>& prepare) {
    PrintedReportView::Reader read;
    try {
        read = prepare();
        read();
    } catch (const SourceError& error) {
        complain(tabs->window(), causeOf(error.message), adviceOf(error.message));
        return nullptr;
    }
    const auto frontModel = [tabs] { return tabs->front() != nullptr ? &tabs->front()->model() : nullptr; };
    auto* view = new PrintedReportView(std::move(read), frontModel, tabs->window());
    view->setWindowFlag(Qt::Window);
    view->setAttribute(Qt::WA_DeleteOnClose);
    view->setWindowTitle(name);
    view->resize(kReportWindowSize.boundedTo(tabs->window()->size()));
    view->addAction(QString(), QKeySequence(Qt::Key_Escape), view, &QWidget::close);
    view->show();
    return view;
}

} // namespace

PrintedReportView* PrintedReports::open(ModelTabs* tabs, const QString& path, const QString& encoding) {
    return showPrintedReports(tabs, QFileInfo(path).fileName(), [&] {
        return [bytes = readBytes(path), path, encoding] { return decodeReports(bytes, path, encoding); };
    });
}

void PrintedReports::askFileAndCompare(ModelTabs* tabs, const QString& encoding) {
    const QString folder = QFileInfo(tabs->front()->model().pathEndingWith(".gpr")).path();
    const QString path = QFileDialog::getOpenFileName(
        tabs->window(), tr("Compare with GPSS World's Report"), folder,
        tr("Reports of GPSS World (*.gpr *.txt *.rtf)") + ";;" + Document::tr("All files (*)"));
    if (PrintedReportView* view = path.isEmpty() ? nullptr : open(tabs, path, encoding))
        view->compare();
}

void PrintedReports::compareWithClipboard(ModelTabs* tabs) {
    const QString name = tr("The text on the clipboard");
    PrintedReportView* view = showPrintedReports(tabs, name, [&] {
        return [text = QGuiApplication::clipboard()->text(), name] { return parseReports(text, name); };
    });
    if (view != nullptr)
        view->compare();
}

} // namespace gpss::ui
