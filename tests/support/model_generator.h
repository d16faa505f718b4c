#pragma once

// Random models for property tests. Each translates, and runs to its timer with no error stop.

#include <rapidcheck.h>

#include <cstdint>
#include <string>
#include <vector>

namespace gpss::test {

/// A few blocks that a transaction passes as a whole, giving back all that it took.
struct Stage {
    // clang-format off
    enum class Type : std::uint8_t {
        Delay, Serve, Share, Preempt, Interrupt, EitherServer, Skip, Test, Loop, Priority, Fork, Gather, Match,
        Link, Gate, Group, Record, Breakdown, Poll, Turn, Alter, Count,
    };
    // clang-format on

    Type type = Type::Delay;
    int entity = 1; ///< 1 to 3, so that stages compete
    int time = 0;
    int spread = 0;
};

struct Segment {
    int interval = 1;
    int spread = 0;
    int priority = 0;
    std::vector<Stage> stages;
};

class ModelWriter {
public:
    std::string write(const std::vector<Segment>& segments, const std::string& dialect, bool scan,
                      int duration) && {
        isWorld_ = dialect == "world";
        text_ = ";@dialect " + dialect + (scan ? "\n;@scheduler scan\n" : "\n;@scheduler chains\n");
        if (dialect == "classic")
            text_ += "REALLOCATE XAC,100000\n";
        text_ += "Pool1 STORAGE 2\nPool2 STORAGE 3\nPool3 STORAGE 4\nTransit TABLE M1,5,5,6\n";
        for (const Segment& segment : segments) {
            stage_ = {Stage::Type::Delay, segment.priority, segment.interval, segment.spread};
            add("GENERATE {T},,,{E}");
            for (const Stage& stage : segment.stages) {
                stage_ = stage;
                ++serial_;
                add(blocksOf(stage.type));
            }
            add("TERMINATE");
        }
        // Switch the gates, and end the run.
        add("GENERATE 7|LOGIC I Gate1|LOGIC I Gate2|LOGIC I Gate3|TERMINATE");
        add("GENERATE " + std::to_string(duration) + "|TERMINATE 1|START 1");
        return std::move(text_);
    }

private:
    /// `|` separates lines; {E} is the entity, {E+1} one more, {T} the time and spread, {D} a random value,
    /// and {N} a number for labels.
    static std::string blocksOf(Stage::Type type) {
        using enum Stage::Type;
        switch (type) {
        case Serve: return "QUEUE Line{E}|SEIZE Desk{E}|DEPART Line{E}|ADVANCE {T}|RELEASE Desk{E}";
        case Share: return "ENTER Pool{E},{E}|ADVANCE {T}|LEAVE Pool{E},{E}";
        case Preempt: return "PREEMPT Desk{E},PR|ADVANCE {T}|RETURN Desk{E}";
        case Interrupt: return "PREEMPT Desk{E}|ADVANCE {T}|RETURN Desk{E}";
        case EitherServer:
            return "TRANSFER BOTH,,Other{N}|SEIZE Desk{E}|ADVANCE {T}|RELEASE Desk{E}|TRANSFER ,Next{N}|"
                   "Other{N} ENTER Pool{E}|ADVANCE {T}|LEAVE Pool{E}|Next{N} ADVANCE 0";
        case Skip: return "TRANSFER .{E},,Next{N}|ADVANCE {T}|Next{N} ADVANCE 0";
        case Test: return "TEST L Q$Line{E},2|SAVEVALUE Passed+,1";
        case Loop: return "ASSIGN Left,{E}|Again{N} ADVANCE {T}|LOOP Left,Again{N}";
        case Priority: return "PRIORITY {E}|BUFFER";
        case Fork: return "SPLIT {E}|ADVANCE {T}|ASSEMBLE {E+1}";
        case Gather: return "SPLIT 1|ADVANCE {T}|GATHER 2|ASSEMBLE 2";
        case Match:
            return "SPLIT 1,Copy{N}|ADVANCE {T}|Meet{N} MATCH Copy{N}|TRANSFER ,Next{N}|"
                   "Copy{N} MATCH Meet{N}|TERMINATE|Next{N} ADVANCE 0";
        case Link: return "LINK Wait{N},FIFO,Go{N}|Go{N} ADVANCE {T}|UNLINK Wait{N},Go{N},1";
        case Gate: return "GATE LS Gate{E}";
        case Group: return "JOIN Club{E}|ADVANCE {T}|REMOVE Club{E}";
        case Record: return "TABULATE Transit|ASSIGN Draw,{D}|SAVEVALUE Sum+,P$Draw|MARK";
        case Breakdown: return "FUNAVAIL Desk{E}|SUNAVAIL Pool{E}|ADVANCE {T}|FAVAIL Desk{E}|SAVAIL Pool{E}";
        case Poll: return "GATE NU Desk{E}|SEIZE Desk{E}|ADVANCE {T}|RELEASE Desk{E}";
        case Turn:
            return "ASSIGN Need,{E}|JOIN Idle|TEST GE R$Pool3,P$Need|REMOVE Idle|ENTER Pool3|ADVANCE "
                   "{T}|LEAVE Pool3";
        case Alter: return "ALTER Idle,1,Need,{E}";
        default: return "ADVANCE {T}";
        }
    }

    static void replace(std::string& text, const std::string& from, const std::string& to) {
        for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
            text.replace(at, from.size(), to);
    }

    void add(std::string blocks) {
        const std::string spread = stage_.spread > 0 ? std::to_string(stage_.spread) : "";
        replace(blocks, "{T}", std::to_string(stage_.time) + "," + spread);
        replace(blocks, "{D}", isWorld_ ? "(Exponential(2,0,{E}))" : "RN2");
        replace(blocks, "{E+1}", std::to_string(stage_.entity + 1));
        replace(blocks, "{E}", std::to_string(stage_.entity));
        replace(blocks, "{N}", std::to_string(serial_));
        replace(blocks, ",|", "|");
        replace(blocks, "|", "\n");
        text_ += blocks + "\n";
    }

    std::string text_;
    Stage stage_;
    int serial_ = 0;
    bool isWorld_ = true;
};

/// The text of a model in any dialect, under either scheduler, with a START. Whole times make ties common.
inline rc::Gen<std::string> validModels() {
    const auto between = [](int least, int most) {
        return rc::gen::resize(100, rc::gen::inRange(least, most + 1));
    };
    const auto stage = rc::gen::apply(
        [](int type, int entity, int time, bool spreads) {
            return Stage{static_cast<Stage::Type>(type), entity, time, spreads ? time : 0};
        },
        between(0, static_cast<int>(Stage::Type::Count) - 1), between(1, 3), between(0, 6),
        rc::gen::arbitrary<bool>());
    const auto segment = rc::gen::apply(
        [](int interval, bool spreads, int priority, const std::vector<Stage>& stages) {
            return Segment{interval, spreads ? interval - 1 : 0, priority, stages};
        },
        between(2, 12), rc::gen::arbitrary<bool>(), between(0, 2),
        rc::gen::resize(6, rc::gen::container<std::vector<Stage>>(stage)));
    return rc::gen::apply(
        [](const Segment& first, std::vector<Segment> segments, const std::string& dialect, bool scan,
           int duration) {
            segments.push_back(first);
            return ModelWriter().write(segments, dialect, scan, duration);
        },
        segment, rc::gen::resize(3, rc::gen::container<std::vector<Segment>>(segment)),
        rc::gen::element<std::string>("world", "world", "pc", "classic", "h"), rc::gen::arbitrary<bool>(),
        between(20, 120));
}

} // namespace gpss::test
