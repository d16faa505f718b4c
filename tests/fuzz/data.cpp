// Any bytes are refused as a data file, or give lines that keep those bytes and that a model can read.

#include "engine/driver/data_decoding.h"
#include "engine/driver/model_host.h"
#include "engine/runtime/files/data_rows.h"
#include "engine/runtime/simulation.h"
#include "engine/source/message_text.h"
#include "tests/fuzz/fuzzer.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gpss::fuzz {
namespace {

using runtime::Field;

/// Gives one file under any name.
class OneFileHost : public ModelHost {
public:
    explicit OneFileHost(DataFile file) : file_(std::move(file)) {}

    DataReading readData(const std::string& /*name*/) override { return file_; }
    std::optional<Message> writeData(const std::string& /*name*/, const DataFile& /*file*/) override {
        require(false, "reading writes nothing");
        return std::nullopt;
    }
    void print(const std::string& line) override { lastPrinted = line; }
    void warn(const Diagnostic& diagnostic) override {
        require(causeOf(diagnostic.message).contains(u"d.txt"), "a warning names the file");
    }

    std::string lastPrinted;

private:
    DataFile file_;
};

void checkBytes(const DataFile& file, const QByteArray& bytes) {
    const QByteArray kept = QByteArray::fromStdString(file.bytes());
    require(file.byteCount() == static_cast<std::size_t>(kept.size()), "the count of bytes is right");
    require(bytes.startsWith(kept), "the lines keep their bytes");
    require(
        std::ranges::all_of(bytes.sliced(kept.size()), [](char byte) { return byte == 0 || byte == 0x1A; }),
        "only the marks of the file's end are dropped");
}

void checkWriting(const DataFile& file, const QString& encoding) {
    const std::string before = file.bytes();
    DataFile longer = file;
    try {
        longer.insert(file.size(), "last");
    } catch (const Fault&) {
        require(!file.origin().byteOrderMark.empty() && before.size() % 4 != 0,
                "only a file of wide characters that is cut off refuses a line");
        return;
    }
    require(before + longer.bytesAddedTo(file).value_or("") == longer.bytes(), "a last line is appended");
    const std::size_t middle = file.size() / 2;
    longer.insert(middle, "middle");
    require(file.bytes() == before && file != longer, "a copy changes alone");

    const DataFile reread = decodeDataFile(QByteArray::fromStdString(longer.bytes()), "d.txt", encoding);
    require(reread == longer, "a file that was written is read back");
    require(longer.line(middle) == "middle" && longer.line(file.size() + 1) == "last",
            "new lines stand where they were put");
    for (std::size_t index = 0; index < file.size(); ++index)
        require(longer.line(index < middle ? index : index + 1) == file.line(index), "the other lines stay");
}

bool haveSameValue(const Field& first, const Field& second) {
    return first.type == second.type && first.number == second.number;
}

void checkRow(const std::string& line) {
    const runtime::RowShape shape = runtime::shapeOfRow(line);
    require(shape.filled <= shape.cells && (shape.separator == 0) == (shape.cells == 0), "a shape adds up");
    const runtime::RowShape padded = runtime::shapeOfRow(line + ' ');
    require(padded.cells == shape.cells && padded.filled == shape.filled, "a last blank changes no shape");
    for (const std::size_t wanted : {1U, 2U, 3U}) {
        const std::vector<Field> fields = runtime::splitRow(line, wanted);
        require(fields.size() <= line.size(), "a value takes a letter at least");
        for (const Field& field : fields)
            require(std::isfinite(field.number) && (field.hasNumber() || field.number == 0),
                    "a value is a finite number, or counts as 0");
        if (line.find('"') == std::string::npos)
            require(std::ranges::equal(fields, runtime::splitRow(line + ' ', wanted), haveSameValue),
                    "a last blank changes no value");
    }
}

std::shared_ptr<const Program> programOf(const QString& text) {
    std::shared_ptr<const Program> program = translateModel({"m.gps", text}).program;
    require(program != nullptr, "the fuzzer's own model translates");
    return program;
}

std::shared_ptr<const Program> readerThat(const QString& use, const QString& directive = {}) {
    return programOf(directive + "\nGENERATE ,,,1\nOPEN \"d.txt\"\nAgain READ 1,,Done\nCounted " + use +
                     "\nTRANSFER ,Again\nDone CLOSE\nTERMINATE 1\nSTART 1,NP\n");
}

Outcome runToTheEnd(Simulation& simulation, Host& host) {
    Outcome outcome = Outcome::Paused;
    while (outcome != Outcome::Idle && outcome != Outcome::Failed && outcome != Outcome::Exited)
        outcome = simulation.run(host);
    return outcome;
}

void checkModels(const DataFile& file) {
    static const std::array kReaders{readerThat("SAVEVALUE 1,(P1/2)"),
                                     readerThat("SAVEVALUE 1,(Word(P1,2)/2+Word(P1,3)/4)"),
                                     readerThat("SAVEVALUE 1,(Word(P1,2)/2)", ";@data world")};
    for (const std::shared_ptr<const Program>& program : kReaders) {
        OneFileHost host(file);
        Simulation simulation(program);
        require(runToTheEnd(simulation, host) == Outcome::Idle, "no line stops a READ");
        simulation.send(host, "SHOW N$Counted");
        runToTheEnd(simulation, host);
        require(host.lastPrinted == std::to_string(file.size()) + ".0000000", "READ gives each line once");
    }

    static const std::shared_ptr<const Program> kLister =
        programOf(";@dialect h\n REAL &A,&B\n VCHAR*20 &C\nIN FILEDEF 'd.txt'\n"
                  "MORE GETLIST FILE=IN,END=DONE,(&A,&C,&B)\n GOTO MORE\nDONE HERE\n END\n");
    OneFileHost host(file);
    Simulation simulation(kLister);
    if (runToTheEnd(simulation, host) == Outcome::Failed)
        require(causeOf(simulation.error().value().message).contains(u"d.txt, line"),
                "a stop names the line");
}

void exercise(const QByteArray& bytes, const QString& encoding) {
    DataFile file;
    try {
        file = decodeDataFile(bytes, "d.txt", encoding);
    } catch (const SourceError& error) {
        require(causeOf(error.message).contains(u"d.txt"), "a refusal names the file");
        return;
    }
    // GPSS World's container is read as the text in it, and is never written.
    if (!decodeSource(bytes, "d.txt", encoding).fromContainer) {
        checkBytes(file, bytes);
        checkWriting(file, encoding);
    }
    for (std::size_t index = 0; index < file.size(); ++index)
        checkRow(file.line(index));
    checkModels(file);
}

} // namespace
} // namespace gpss::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gpss;
    for (const char* encoding : {"", "ISO-8859-1"})
        fuzz::exercise(fuzz::bytesOf(data, size), encoding);
    return 0;
}
