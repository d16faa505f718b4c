#pragma once

#include "ui/model/analyser.h"

#include <QTextDocument>

namespace gpss::ui {

/// Exactly as typed: unlike QTextDocument::toPlainText it keeps non-breaking spaces.
QString exactText(const QTextDocument& document);

/// Whether two translations read the same texts in the same way, and so give the same figures.
bool haveSameSource(const ParsedModel& first, const ParsedModel& second);

/// A model's text, the options that it is read with, and an analysis that follows every change of either.
class ModelText : public QObject {
    Q_OBJECT

public:
    using UnsavedTexts = std::function<QMap<QString, QString>()>;

    explicit ModelText(QObject* parent = nullptr);

    [[nodiscard]] QTextDocument* document() { return &document_; }
    [[nodiscard]] QString text() const { return exactText(document_); }
    [[nodiscard]] bool isModified() const { return document_.isModified(); }
    /// Loads a text, which clears the undo history and the modified flag.
    void setText(const QString& text);

    /// Included files are looked for beside `path`, and are decoded with `encoding`.
    void setFile(const QString& path, const QString& encoding = {}, bool isContainer = false,
                 const QByteArray& containerSettings = {});
    [[nodiscard]] const QString& path() const { return path_; }
    void setDialect(std::optional<Dialect> dialect);
    void setScheduler(std::optional<Scheduler> scheduler);
    /// Whether to warn of all that GPSS World would refuse. It is switched on when the file becomes a
    /// container.
    void setStrict(bool isStrict);
    /// Lets the model include files from a folder besides its own.
    void allowFolder(const QString& folder);
    /// `texts` gives what other tabs hold and have not saved: see ModelOptions::unsavedTexts.
    void setUnsavedTexts(UnsavedTexts texts) { unsavedTexts_ = std::move(texts); }

    [[nodiscard]] SourceFile source() const;
    /// The user's choices.
    [[nodiscard]] const ModelOptions& options() const { return options_; }
    /// The same with the unsaved texts of other tabs, for a translation or a run.
    [[nodiscard]] ModelOptions readingOptions() const;

    /// The newest analysis, which may lag behind the text. Null before the first.
    [[nodiscard]] const AnalysisPtr& analysis() const { return analyser_.newest(); }
    [[nodiscard]] bool isAnalysisFresh() const { return analyser_.isFresh(); }
    /// The analysis of the present text and the present included files, computed on the spot if need be.
    AnalysisPtr freshAnalysis();
    /// The paths of the files that the newest analysis included.
    [[nodiscard]] QStringList includedFiles() const;
    /// Asks for a new analysis if an included file has changed, on disk or in its own tab.
    void checkIncludedFiles();

signals:
    /// Only ever for the present text.
    void analysed(const gpss::ui::AnalysisPtr& analysis);
    /// The path, an option or the modified flag.
    void stateChanged();

private:
    template <class Value>
    void change(Value& member, const Value& value);

    QTextDocument document_;
    QString path_;
    bool isContainer_ = false;
    QByteArray containerSettings_;
    ModelOptions options_;
    UnsavedTexts unsavedTexts_;
    Analyser analyser_;
    bool isAnnouncing_ = false; ///< a receiver of `analysed` is running
};

} // namespace gpss::ui
