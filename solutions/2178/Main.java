// Breadth-first search, with each cell's route length carried in the queue.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

public class Main {
    static final int[][] MOVES = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int rows = Integer.parseInt(in.readLine().split(" ")[0]);
        char[][] maze = new char[rows][];
        for (int r = 0; r < rows; r++) maze[r] = in.readLine().toCharArray();
        int cols = maze[0].length;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        int[] at = {0, 0, 1};
        for (; at[0] != rows - 1 || at[1] != cols - 1; at = queue.remove()) {
            for (int[] move : MOVES) {
                int y = at[0] + move[0], x = at[1] + move[1];
                if (y < 0 || y >= rows || x < 0 || x >= cols || maze[y][x] != '1') continue;
                maze[y][x] = 'v';
                queue.add(new int[] {y, x, at[2] + 1});
            }
        }
        System.out.println(at[2]);
    }
}
