// Checks a solution to Programmers 67259. Made by Racetrack. Your code is at the end.
// Run: g++ -std=c++17 -O2 -pthread check.cpp -o check && ./check

#include <algorithm>
#include <chrono>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <queue>
#include <sstream>
#include <string>
#include <thread>
#include <vector>

namespace racetrack {

// The side, the answer, and the walls at four cells to a digit. Smallest first.
const char* const BOARDS[] = {
/*BOARDS*/
};
const int SECONDS = 5;

#ifdef _WIN32
const char* const NOWHERE = "NUL";
const auto open_pipe = _popen;
const auto close_pipe = _pclose;
#else
const char* const NOWHERE = "/dev/null";
const auto open_pipe = popen;
const auto close_pipe = pclose;
#endif

using Cells = std::vector<std::vector<int>>;
using Answer = long double;
Answer (*solve)(const Cells&);

struct Case {
    Cells cells;
    std::string expected;

    explicit Case(const char* line) {
        int side;
        std::string walls;
        std::istringstream(line) >> side >> expected >> walls;
        cells.assign(side, std::vector<int>(side));
        for (int i = 0; i < side * side; i++) {
            cells[i / side][i % side] = std::stoi(walls.substr(i / 4, 1), nullptr, 16) >> i % 4 & 1;
        }
    }

    void print() const {
        std::string text;
        for (const auto& row : cells) {
            text += text.empty() ? "[[" : ",[";
            for (int cell : row) text += std::to_string(cell) + ",";
            text.back() = ']';
        }
        std::printf("Paste this board into Racetrack:\n%s] // expected %s\n", text.c_str(), expected.c_str());
    }
};

const std::string MARK = "\nracetrack says ";

[[noreturn]] void reply(const std::string& text) {
    std::fprintf(stderr, "%s%s", MARK.c_str(), text.c_str());
    std::fflush(stderr);
    std::_Exit(0);
}

[[noreturn]] void solve_one(const Case& test) {
    std::thread([] {
        std::this_thread::sleep_for(std::chrono::seconds(SECONDS));
        reply("TIMEOUT: no answer in " + std::to_string(SECONDS) + " seconds");
    }).detach();
    try {
        std::ostringstream got;
        got.precision(19);
        got << solve(test.cells);
        reply(got.str() == test.expected ? "right" : "WRONG: your solution gives " + got.str());
    } catch (const std::exception& error) {
        reply(std::string("ERROR: exception: ") + error.what());
    }
}

// Each board gets a new process, as at the judge, so that no global outlives it.
std::string verdict_of(const std::string& program, int index) {
    std::string command = '"' + program + "\" " + std::to_string(index) + " 2>&1 >" + NOWHERE + " <" + NOWHERE;
    std::FILE* pipe = open_pipe(command.c_str(), "r");
    if (!pipe) return "ERROR: could not start " + program;
    std::string tail;
    char buffer[4096];
    while (std::size_t count = std::fread(buffer, 1, sizeof buffer, pipe)) {
        tail = tail.substr(tail.size() - std::min(tail.size(), sizeof buffer)).append(buffer, count);
    }
    close_pipe(pipe);
    std::size_t mark = tail.rfind(MARK);
    if (mark == std::string::npos) return "ERROR: the solution crashed or exited";
    return tail.substr(mark + MARK.size(), 200);
}

}  // namespace racetrack

int main(int count, char** arguments) {
    using namespace racetrack;
    if (count > 1) solve_one(Case(BOARDS[std::atoi(arguments[1])]));
    int index = 0;
    for (const char* line : BOARDS) {
        std::string verdict = verdict_of(arguments[0], index++);
        if (verdict != "right") {
            std::puts(verdict.c_str());
            Case(line).print();
            return 1;
        }
    }
    std::printf("PASSED: %d boards from 3x3 to 25x25. That is evidence, not proof.\n", index);
}

/*INCLUDES*/
#pragma GCC diagnostic ignored "-Wreturn-type"
#define main pasted_main
namespace pasted {}
using namespace pasted;
/*OPEN*/
#line 1 "solution.cpp"
/*CODE*/

#line 1 "racetrack"
auto racetrack_hook = racetrack::solve = [](const racetrack::Cells& racetrack_cells) -> racetrack::Answer {
    std::vector<std::vector<int>> racetrack_board;
    for (const auto& racetrack_row : racetrack_cells) racetrack_board.emplace_back(racetrack_row.begin(), racetrack_row.end());
    return /*CALL*/(racetrack_board);
};
/*CLOSE*/
