// Baekjoon 1914: the number of moves, then the moves for up to 20 disks.

#include <iostream>
#include <vector>

// Prints 2^n - 1, which may be too large for any built-in integer.
static void print_count(int n) {
    // One decimal digit in each place, with the ones digit first.
    std::vector<int> digits = {0};
    for (int disk = 1; disk <= n; disk++) {
        // Double the count and add one. The one enters as the first carry.
        int carry = 1;
        for (int &digit : digits) {
            int sum = 2 * digit + carry;
            digit = sum % 10;
            carry = sum / 10;
        }
        if (carry > 0) digits.push_back(carry);
    }
    for (int place = (int)digits.size() - 1; place >= 0; place--) {
        std::cout << digits[place];
    }
    std::cout << '\n';
}

static void hanoi(int n, int from, int spare, int to) {
    if (n == 0) return;
    hanoi(n - 1, from, to, spare);
    // '\n' only ends the line. std::endl would also flush it.
    std::cout << from << ' ' << to << '\n';
    hanoi(n - 1, spare, from, to);
}

int main() {
    // Let cout keep a buffer of its own, apart from printf's.
    std::ios::sync_with_stdio(false);
    int n;
    if (!(std::cin >> n)) return 1;
    print_count(n);
    if (n <= 20) hanoi(n, 1, 2, 3);
    return 0;
}
