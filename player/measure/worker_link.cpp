#include "player/measure/worker_link.h"

#include "engine/core/text.h"
#include "player/commands/commands.h"
#include "player/measure/summary_json.h"
#include "player/measure/trace.h"
#include "player/measure/turns.h"

namespace helio {

WorkerLink::WorkerLink(std::string side, const std::vector<std::string>& command, Patience& patience)
    : side_(std::move(side)),
      name_(fmt::format("the {} side ({})", side_, command.front())),
      patience_(patience),
      process_(command) {}

void WorkerLink::report_silence(double waited_ms) {
    if (process_.output_ended()) {
        const ChildProcess::Exit exit = process_.wait();
        if (exit.signal == 0 && exit.status != static_cast<int>(Status::machine))
            throw InputError("{} {} when asked to {}", name_, exit.text(), task_);
        throw MachineError("{} {} when asked to {}", name_, exit.text(), task_);
    }
    const bool is_unusual = patience_.slowest_ms > 0 && waited_ms > std::max(10 * patience_.slowest_ms, 2000.0);
    if (waited_ms >= patience_.timeout_ms || is_unusual) {
        throw MachineError("{} hangs: asked to {}, it gave no answer in {:.1f} s", name_, task_, waited_ms / 1000);
    }
    throw OutOfTime(
        "--max-time ended before one pair of runs was done: asked to {}, {} had given no answer in {:.1f} s. It hangs, "
        "or needs more time",
        task_, name_, waited_ms / 1000);
}

Json WorkerLink::await_answer() {
    const double start = now_ms();
    const std::optional<std::string> line =
        process_.read_line(std::min(patience_.deadline_ms, start + patience_.timeout_ms));
    if (!line) report_silence(now_ms() - start);
    patience_.slowest_ms = std::max(patience_.slowest_ms, now_ms() - start);
    Json answer = Json::parse(*line, nullptr, false);
    if (!answer.is_object())
        throw InputError("{} does not answer as a Heliodor player does: '{:.80}'", name_, printable(*line));
    return answer;
}

void WorkerLink::await_ready() {
    const Json hello = await_answer();
    const int protocol = hello.value("protocol", 0);
    if (protocol != kTurnProtocol)
        throw InputError("{} takes turns by protocol {}, and this player by protocol {}", name_, protocol,
                         kTurnProtocol);
    process_id_ = hello.at("process");
    warmup_ticks_ = hello.at("warmup");
    measured_frames_ = hello.at("frames");
}

void WorkerLink::start(std::string_view task, std::int64_t count) {
    task_ = task == "skip" ? "run " + count_of(static_cast<std::size_t>(count), "tick")
                           : "draw " + count_of(static_cast<std::size_t>(count), "frame");
    process_.send(json_text({{"do", task}, {"count", count}}, -1));
}

double WorkerLink::await_done() {
    return await_answer().at("ms");
}

WorkerLink::Result WorkerLink::finish() {
    task_ = "send its results";
    process_.send(json_text({{"do", "finish"}}, -1));
    const Json answer = await_answer();
    Result result{answer.at("summary"), Image({answer.at("picture").at(0), answer.at("picture").at(1)})};
    result.summary.clock = "fixed";
    result.trace =
        trace_process_events(process_id_, side_ + ": " + result.summary.scene) + answer.at("trace").get<std::string>();

    const double start = now_ms();
    if (!process_.read_into(std::as_writable_bytes(std::span(result.picture.pixels)), start + patience_.timeout_ms))
        report_silence(now_ms() - start);
    return result;
}

}  // namespace helio
