// Model-written. Joins each cabbage to its planted neighbours with union-find.
// judge: expect AC
import java.io.*;
import java.util.*;

public class Main {
    static final StreamTokenizer IN =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static final int[] parent = new int[52 * 52];

    static int next() throws IOException {
        IN.nextToken();
        return (int) IN.nval;
    }

    static int find(int a) {
        while (parent[a] != a) {
            parent[a] = parent[parent[a]];
            a = parent[a];
        }
        return a;
    }

    public static void main(String[] args) throws IOException {
        for (int cases = next(); cases > 0; cases--) {
            next();
            next();
            int k = next(), groups = k;
            Arrays.fill(parent, -1);
            while (k-- > 0) {
                int at = (next() + 1) * 52 + next() + 1;
                parent[at] = at;
                for (int near : new int[] {at - 52, at + 52, at - 1, at + 1}) {
                    if (parent[near] < 0 || find(near) == find(at)) continue;
                    parent[find(at)] = find(near);
                    groups--;
                }
            }
            System.out.println(groups);
        }
    }
}
