class Negamax {
  // The mover's lead, from stone i on.
  static int value(int[] stones, int i) {
    if (i == stones.length) return 0;
    int best = Integer.MIN_VALUE;
    int points = 0;
    int last = Math.min(i + 3, stones.length);
    for (int next = i + 1; next <= last; next++) {
      points += stones[next - 1];
      best = Math.max(best, points - value(stones, next));
    }
    return best;
  }
}
