// Model-written. A row of visited flags is one long, so columns 64 apart share a bit.
// judge: expect WA
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DR = {1, 0, -1, 0}, DC = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] grid = new char[n][];
        for (int r = 0; r < n; r++) grid[r] = in.next().toCharArray();
        long[] seen = new long[n];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 1});
        seen[0] = 1;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[0] == n - 1 && at[1] == m - 1) {
                System.out.println(at[2]);
                return;
            }
            for (int k = 0; k < 4; k++) {
                int r = at[0] + DR[k], c = at[1] + DC[k];
                if (r < 0 || r >= n || c < 0 || c >= m) continue;
                if (grid[r][c] != '1' || (seen[r] & 1L << c) != 0) continue;
                seen[r] |= 1L << c;
                queue.add(new int[] {r, c, at[2] + 1});
            }
        }
        System.out.println(-1);
    }
}
