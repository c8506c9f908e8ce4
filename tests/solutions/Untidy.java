package com.example.kakao;

import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import java.util.stream.Stream;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.provider.Arguments;

/** "경주로 건설" \ a right answer that keeps its best cost in a static field. */
@DisplayName("경주로")
public class 경주로건설 {
    enum Way {
        UP(-1, 0), DOWN(1, 0), LEFT(0, -1), RIGHT(0, 1);

        final int down, across;

        Way(int down, int across) { this.down = down; this.across = across; }
    }

    static class Car implements Comparable<Car> {
        int row, column, cost;
        Way way;

        Car(int row, int column, Way way, int cost) { this.row = row; this.column = column; this.way = way; this.cost = cost; }

        @Override
        public int compareTo(Car other) { return cost - other.cost; }
    }

    static int best = Integer.MAX_VALUE;
    static Set<String> seen = new HashSet<>();

    public int solution(int[][] board) {
        int last = board.length - 1;
        PriorityQueue<Car> cars = new PriorityQueue<>(List.of(new Car(0, 0, null, 0)));
        while (!cars.isEmpty()) {
            Car car = cars.poll();
            if (!seen.add(car.row + "," + car.column + car.way)) continue;
            if (car.row == last && car.column == last) best = Math.min(best, car.cost);
            for (Way way : Way.values()) {
                int row = car.row + way.down, column = car.column + way.across;
                if (row < 0 || column < 0 || row > last || column > last || board[row][column] == 1) continue;
                cars.add(new Car(row, column, way, car.cost + (car.way == null || car.way == way ? 100 : 600)));
            }
        }
        System.out.println("best\t" + best);
        return best;
    }

    static Stream<Arguments> cases() { return Stream.of(Arguments.of(900)); }

    @Test
    @DisplayName("첫 번째 {예제}")
    void example() { assertEquals(900, solution(new int[3][3])); }

    public static void main(String[] arguments) { assertEquals(900, new 경주로건설().solution(new int[3][3])); }
}
