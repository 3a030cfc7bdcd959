// Model-written. Enters a cell again only with fewer walls broken.
// judge: expect AC
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        int k = Integer.parseInt(st.nextToken());
        char[][] grid = new char[n][];
        int[][] fewest = new int[n][m];
        for (int r = 0; r < n; r++) {
            grid[r] = in.readLine().toCharArray();
            Arrays.fill(fewest[r], k + 1);
        }
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0, 1});
        fewest[0][0] = 0;
        while (!queue.isEmpty()) {
            int[] s = queue.poll();
            if (s[0] == n - 1 && s[1] == m - 1) {
                System.out.println(s[3]);
                return;
            }
            for (int d = 0; d < 4; d++) {
                int r = s[0] + DR[d], c = s[1] + DC[d];
                if (r < 0 || r >= n || c < 0 || c >= m) continue;
                int broken = s[2] + grid[r][c] - '0';
                if (broken >= fewest[r][c]) continue;
                fewest[r][c] = broken;
                queue.add(new int[] {r, c, broken, s[3] + 1});
            }
        }
        System.out.println(-1);
    }
}
