// Model-written. Empties the queue one day at a time and counts the unripe.
// judge: expect AC
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(in.readLine());
        int m = Integer.parseInt(st.nextToken()), n = Integer.parseInt(st.nextToken());
        int[][] box = new int[n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        int unripe = 0, days = 0;
        for (int r = 0; r < n; r++) {
            st = new StringTokenizer(in.readLine());
            for (int c = 0; c < m; c++) {
                box[r][c] = Integer.parseInt(st.nextToken());
                if (box[r][c] == 1) queue.add(new int[] {r, c});
                if (box[r][c] == 0) unripe++;
            }
        }
        for (; unripe > 0 && !queue.isEmpty(); days++) {
            for (int left = queue.size(); left > 0; left--) {
                int[] at = queue.poll();
                for (int d = 0; d < 4; d++) {
                    int y = at[0] + DR[d], x = at[1] + DC[d];
                    if (y < 0 || y >= n || x < 0 || x >= m || box[y][x] != 0) continue;
                    box[y][x] = 1;
                    unripe--;
                    queue.add(new int[] {y, x});
                }
            }
        }
        System.out.println(unripe > 0 ? -1 : days);
    }
}
