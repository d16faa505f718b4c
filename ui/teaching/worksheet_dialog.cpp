#include "ui/teaching/worksheet_dialog.h"

#include "engine/course/worksheet.h"
#include "ui/kit/latest_job.h"
#include "ui/kit/pdf_pages.h"
#include "ui/kit/plain_label.h"
#include "ui/kit/saving.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSpinBox>
#include <QTextBrowser>

namespace gpss::ui {

struct WorksheetPreview {
    QString html;
    bool areVariantsAlike = false;
};

namespace {

constexpr int kMostVariants = 999;
constexpr int kMostPhases = 60;
constexpr int kGreatestFirstSeed = 1'000'000'000;

QSpinBox* numberBox(const char* name, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(1, most);
    box->setValue(value);
    return box;
}

WorksheetPreview previewOf(const std::shared_ptr<const Translation>& translation, WorksheetOptions options) {
    const bool hasSeveral = std::exchange(options.variants, 1) > 1;
    const Worksheet worksheet(translation, options);
    const auto keyOf = [&](int offset) {
        return writePhaseTable(worksheet.variant(options.firstSeed + offset).rows, TableFormat::Csv);
    };
    return {worksheet.html(), hasSeveral && keyOf(0) == keyOf(1) && keyOf(0) == keyOf(2)};
}

} // namespace

struct WorksheetDialog::Parts {
    std::shared_ptr<const Translation> translation;
    QLineEdit* title = new QLineEdit;
    QSpinBox* variants = numberBox("variants", kMostVariants, 4);
    QSpinBox* seed = numberBox("seed", kGreatestFirstSeed, 1);
    QSpinBox* phases = numberBox("phases", kMostPhases, WorksheetOptions().phases);
    QComboBox* content = new QComboBox;
    QCheckBox* keepsDraws = new QCheckBox(tr("Keep the intervals that ;@draws fixes"));
    QLabel* warning = new QLabel;
    QTextBrowser* preview = new QTextBrowser;
    QLabel* status = plainLabel();
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Close);

    LatestJob<WorksheetPreview> previewJob{[this](const WorksheetPreview& made) {
        preview->setHtml(made.html);
        warning->setVisible(made.areVariantsAlike);
    }};
    LatestJob<QString> outputJob{[this](const QString& problem) {
        status->setText(problem);
        buttons->setEnabled(true);
    }};

    [[nodiscard]] WorksheetOptions options() const {
        return {.title = title->text().trimmed(),
                .firstSeed = seed->value(),
                .variants = variants->value(),
                .phases = phases->value(),
                .keepsFixedDraws = keepsDraws->isChecked(),
                .hasSheets = content->currentIndex() != 2,
                .hasKeys = content->currentIndex() != 1};
    }

    void showPreview() {
        previewJob.start([model = translation, chosen = options()] { return previewOf(model, chosen); });
    }

    /// `write` gets the worksheets as HTML, off the window's thread, and returns what went wrong.
    void output(std::function<QString(const QString& html)> write) {
        status->setText(tr("Making the worksheets…"));
        buttons->setEnabled(false);
        outputJob.start([model = translation, chosen = options(), finish = std::move(write)] {
            return finish(Worksheet(model, chosen).html());
        });
    }
};

WorksheetDialog::WorksheetDialog(std::shared_ptr<const Translation> translation, const QString& title,
                                 QWidget* parent)
    : QDialog(parent), parts_(std::make_unique<Parts>()) {
    Parts& parts = *parts_;
    parts.translation = std::move(translation);
    setWindowTitle(tr("Worksheets"));
    parts.title->setText(title);
    parts.content->addItems({tr("Sheets, then their keys"), tr("Sheets only"), tr("Keys only")});
    parts.warning->setText(tr("Chance decides nothing in these phases, so the variants are all alike."));
    parts.warning->setObjectName("warning");
    parts.warning->setWordWrap(true);
    parts.status->setObjectName("status");
    parts.preview->setAccessibleName(tr("Preview of the first variant"));
    parts.preview->setTabChangesFocus(true);
    parts.seed->setToolTip(tr("A variant's number is its seed: the same number always gives the same sheet"));

    auto* columns = new QHBoxLayout;
    auto* form = new QFormLayout;
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    columns->addLayout(form);
    const std::initializer_list<std::pair<QString, QWidget*>> fields{{tr("Title"), parts.title},
                                                                     {tr("Variants"), parts.variants},
                                                                     {tr("First variant"), parts.seed},
                                                                     {tr("Phases"), parts.phases},
                                                                     {tr("Pages"), parts.content}};
    for (const auto& [name, field] : fields) {
        form->addRow(name, field);
        field->setAccessibleName(name);
    }
    form->addRow(parts.keepsDraws);
    form->addRow(parts.warning);
    parts.warning->hide();
    parts.keepsDraws->setVisible(Worksheet::hasFixedDraws(parts.translation->parsed));
    columns->addWidget(parts.preview, 1);
    QDialogButtonBox* buttons = parts.buttons;
    layout->addWidget(parts.status);
    layout->addWidget(buttons);
    QPushButton* saveButton = buttons->addButton(tr("Save…"), QDialogButtonBox::ActionRole);
    QPushButton* printButton = buttons->addButton(tr("Print…"), QDialogButtonBox::ActionRole);
    saveButton->setDefault(true);

    const auto showPreview = [this] { parts_->showPreview(); };
    for (QSpinBox* box : {parts.variants, parts.seed, parts.phases})
        connect(box, &QSpinBox::valueChanged, this, showPreview);
    connect(parts.title, &QLineEdit::textChanged, this, showPreview);
    connect(parts.content, &QComboBox::currentIndexChanged, this, showPreview);
    connect(parts.keepsDraws, &QCheckBox::toggled, this, showPreview);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(saveButton, &QPushButton::clicked, this, [this] {
        const QDir folder = QFileInfo(parts_->translation->parsed.files.at(0).path).dir();
        const QString path =
            askFileToWrite(this, tr("Save the worksheets"), folder.filePath("worksheets.pdf"),
                           {tr("PDF document (*.pdf)"), tr("Web page (*.html)")});
        if (!path.isEmpty())
            save(path);
    });
    connect(printButton, &QPushButton::clicked, this, [this] {
        const auto printer = std::make_shared<QPrinter>();
        if (QPrintDialog(printer.get(), this).exec() != QDialog::Accepted)
            return;
        parts_->output([printer](const QString& html) {
            printHtml(html, *printer);
            return QString();
        });
    });
    showPreview();
    resize(960, 640);
}

WorksheetDialog::~WorksheetDialog() = default;

void WorksheetDialog::save(const QString& path) {
    const QString format = formatOf(path);
    if (format != "pdf" && format != "html" && format != "htm") {
        parts_->status->setText(tr("The name of the file must end in .pdf or .html."));
        return;
    }
    parts_->output([=, title = parts_->options().title](const QString& html) {
        return writeFile(path, format == "pdf" ? pdfOfHtml(html, title) : html.toUtf8());
    });
}

bool WorksheetDialog::isBusy() const {
    return parts_->previewJob.isPending() || parts_->outputJob.isPending();
}

// The dialog stays open until it can say whether the worksheets were written.
void WorksheetDialog::reject() {
    if (!parts_->outputJob.isPending())
        QDialog::reject();
}

} // namespace gpss::ui
