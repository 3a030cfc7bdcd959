// Breadth-first search with an array as the queue, printing a row at a time.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] header = in.readLine().split(" ");
        int rows = Integer.parseInt(header[0]), cols = Integer.parseInt(header[1]);
        int width = cols + 1, size = 0;
        int[] distance = new int[(rows + 2) * width], queue = new int[rows * cols];
        for (int r = 1; r <= rows; r++) {
            String line = in.readLine();
            for (int c = 0; c < cols; c++) {
                if (line.charAt(2 * c) == '1') distance[r * width + c] = -1;
                if (line.charAt(2 * c) == '2') queue[size++] = r * width + c;
            }
        }
        int[] steps = {1, -1, width, -width};
        for (int i = 0; i < size; i++) {
            for (int step : steps) {
                if (distance[queue[i] + step] != -1) continue;
                distance[queue[i] + step] = distance[queue[i]] + 1;
                queue[size++] = queue[i] + step;
            }
        }
        for (int r = 1; r <= rows; r++) {
            StringBuilder row = new StringBuilder();
            for (int c = 0; c < cols; c++) row.append(distance[r * width + c]).append(' ');
            System.out.println(row);
        }
    }
}
