// The recursion as it is usually taught, with cout and '\n'.
// With endl it would flush every line, like the ladder's first rung.
#include <iostream>
#include <string>

static void hanoi(int n, int from, int spare, int to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare);
    std::cout << from << ' ' << to << '\n';
    hanoi(n - 1, spare, from, to);
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    hanoi(std::stoi(argv[1]), 1, 2, 3);
}
