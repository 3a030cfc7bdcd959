// Model-written. Boxed cell numbers are compared with ==, which holds only up to 127.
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
        Integer goal = n * m - 1;
        boolean[][] seen = new boolean[n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 1});
        seen[0][0] = true;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            Integer cell = at[0] * m + at[1];
            if (cell == goal) {
                System.out.println(at[2]);
                return;
            }
            for (int k = 0; k < 4; k++) {
                int r = at[0] + DR[k], c = at[1] + DC[k];
                if (r < 0 || r >= n || c < 0 || c >= m) continue;
                if (grid[r][c] != '1' || seen[r][c]) continue;
                seen[r][c] = true;
                queue.add(new int[] {r, c, at[2] + 1});
            }
        }
        System.out.println(-1);
    }
}
