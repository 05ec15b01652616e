#include <iostream>
#include <vector>

using Moves = std::vector<std::vector<int>>;

static void hanoi(int n, int from, int spare, int to, Moves &moves) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare, moves);
    moves.push_back({from, to});
    hanoi(n - 1, spare, from, to, moves);
}

Moves solution(int n) {
    Moves moves;
    hanoi(n, 1, 2, 3, moves);
    return moves;
}

// The driver. Leave it out when you submit.
int main() {
    int n;
    if (!(std::cin >> n)) return 1;
    const char *comma = "";
    std::cout << '[';
    for (const auto &move : solution(n)) {
        std::cout << comma << '[' << move[0] << ',' << move[1] << ']';
        comma = ",";
    }
    std::cout << "]\n";
    return 0;
}
