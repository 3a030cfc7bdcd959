// Model-written. The output is collected in 6 MB, too little when most distances have six digits.
// judge: expect RE
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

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
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {tr, tc});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int k = 0; k < 4; k++) {
                int r = at[0] + DR[k], c = at[1] + DC[k];
                if (r < 0 || r >= n || c < 0 || c >= m || dist[r][c] != -1) continue;
                dist[r][c] = dist[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        byte[] out = new byte[6 << 20];
        int used = 0;
        for (int[] row : dist) {
            for (int d : row) {
                String text = Integer.toString(d);
                for (int i = 0; i < text.length(); i++) out[used++] = (byte) text.charAt(i);
                out[used++] = ' ';
            }
            out[used - 1] = '\n';
        }
        System.out.write(out, 0, used);
        System.out.flush();
    }
}
