import java.util.ArrayList;
import java.util.List;

class Solution {
    public int[][] solution(int n) {
        List<int[]> moves = new ArrayList<>();
        hanoi(n, 1, 2, 3, moves);
        return moves.toArray(new int[0][]);
    }

    private void hanoi(int n, int from, int spare, int to, List<int[]> moves) {
        if (n == 0) return;
        hanoi(n - 1, from, to, spare, moves);
        moves.add(new int[] {from, to});
        hanoi(n - 1, spare, from, to, moves);
    }
}

// The driver. Leave it out when you submit.
class Main {
    public static void main(String[] args) {
        int n = new java.util.Scanner(System.in).nextInt();
        int[][] moves = new Solution().solution(n);
        System.out.println(java.util.Arrays.deepToString(moves));
    }
}
