#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace gpss {

/// Holds the direction of includes that docs/contributing/architecture.md describes.
class IncludesTest : public QObject {
    Q_OBJECT

private:
    static QString textOf(const QString& path) {
        QFile file(test::sourcePath(path));
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    /// The folders of `part`, in the order in which the build links them.
    static QStringList foldersOf(const QString& part) {
        const QRegularExpression list(QStringLiteral("set\\(GPSS_%1_FOLDERS ([^)]*)\\)").arg(part.toUpper()));
        QStringList folders;
        for (const QString& name : list.match(textOf("CMakeLists.txt")).captured(1).simplified().split(' '))
            folders << part + '/' + name + '/';
        return folders;
    }

    /// The includes in `folder` that lead to a later layer, or to none. A layer is a pattern for the
    /// beginning of a path, and a file belongs to the first that matches.
    static QStringList upwardIncludes(const QString& folder, const QStringList& layers) {
        const auto layerOf = [&](const QString& path) {
            return std::ranges::find_if(
                layers, [&](const QString& layer) { return path.indexOf(QRegularExpression(layer)) == 0; });
        };
        static const QRegularExpression kInclude(
            "#include .((?:engine|ui|app|tests|[.][.])/[A-Za-z0-9_./-]*)");
        QStringList found;
        QDirIterator files(test::sourcePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = QDir(test::sourcePath("")).relativeFilePath(files.next());
            const auto own = layerOf(path);
            if (own == layers.end())
                found << path + " is in no layer";
            for (const QRegularExpressionMatch& include : kInclude.globalMatch(textOf(path))) {
                if (layerOf(include.captured(1)) > own)
                    found << path + " includes " + include.captured(1);
            }
        }
        return found;
    }

private slots:
    void eachFolderUsesOnlyEarlierOnes() {
        const QStringList layers = foldersOf("engine") + foldersOf("ui");
        QVERIFY(layers.contains("engine/runtime/") && layers.contains("ui/shell/"));
        QCOMPARE((upwardIncludes("engine", layers) + upwardIncludes("ui", layers)).join('\n'), "");
    }

    void theRoomsOfTheRuntimeDependOneWayButForDoCommand() {
        const QStringList layers{
            "engine/(?!runtime/)",
            "engine/runtime/(data_file|events|host|outcome|run_settings|step_observer)\\.",
            "engine/runtime/state/",
            "engine/runtime/chains/",
            "engine/runtime/files/",
            "engine/runtime/expressions/",
            "engine/runtime/blocks/",
            "engine/runtime/commands/",
            "engine/runtime/[^/]*$"};
        QCOMPARE(upwardIncludes("engine/runtime", layers).join('\n'),
                 "engine/runtime/expressions/plus.cpp includes engine/runtime/commands/commands.h");
    }
};
GPSS_TEST(IncludesTest)

} // namespace gpss

#include "includes_test.moc"
