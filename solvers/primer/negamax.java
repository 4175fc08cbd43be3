class Negamax {
  // Lead of the player to move, from stone i on.
  static int value(int[] row, int i) {
    if (i == row.length) return 0;
    int best = Integer.MIN_VALUE;
    int points = 0;
    int end = Math.min(i + 3, row.length);
    for (int j = i; j < end; j++) {
      points += row[j];
      int worth = points - value(row, j + 1);
      best = Math.max(best, worth);
    }
    return best;
  }
}
