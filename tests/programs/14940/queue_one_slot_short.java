// Model-written. A queue of n * m slots leaves slot 0 unused and overflows on a map without walls.
// judge: expect RE
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    static final int[] DR = {1, 0, -1, 0}, DC = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] header = in.readLine().split(" ");
        int n = Integer.parseInt(header[0]), m = Integer.parseInt(header[1]);
        int[][] dist = new int[n][m];
        int tr = 0, tc = 0;
        for (int r = 0; r < n; r++) {
            String line = in.readLine();
            for (int c = 0; c < m; c++) {
                char value = line.charAt(2 * c);
                if (value == '1') dist[r][c] = -1;
                if (value == '2') {
                    tr = r;
                    tc = c;
                }
            }
        }
        int[] queue = new int[n * m];
        int front = 0, rear = 0;
        queue[++rear] = tr * m + tc;
        while (front < rear) {
            int at = queue[++front];
            for (int k = 0; k < 4; k++) {
                int r = at / m + DR[k], c = at % m + DC[k];
                if (r < 0 || r >= n || c < 0 || c >= m || dist[r][c] != -1) continue;
                dist[r][c] = dist[at / m][at % m] + 1;
                queue[++rear] = r * m + c;
            }
        }
        StringBuilder out = new StringBuilder();
        for (int[] row : dist) {
            for (int d : row) out.append(d).append(' ');
            out.append('\n');
        }
        System.out.print(out);
    }
}
