// Model-written. Rows are counted from 1 in a table of only 100 rows.
// judge: expect RE
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DR = {1, 0, -1, 0}, DC = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] grid = new char[100][];
        for (int r = 1; r <= n; r++) grid[r] = in.next().toCharArray();
        boolean[][] seen = new boolean[n + 1][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {1, 0, 1});
        seen[1][0] = true;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[0] == n && at[1] == m - 1) {
                System.out.println(at[2]);
                return;
            }
            for (int k = 0; k < 4; k++) {
                int r = at[0] + DR[k], c = at[1] + DC[k];
                if (r < 1 || r > n || c < 0 || c >= m) continue;
                if (grid[r][c] != '1' || seen[r][c]) continue;
                seen[r][c] = true;
                queue.add(new int[] {r, c, at[2] + 1});
            }
        }
        System.out.println(-1);
    }
}
