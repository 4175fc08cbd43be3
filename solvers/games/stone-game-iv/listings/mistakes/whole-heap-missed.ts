export function winnerSquareGame(n: number): boolean {
  const wins = new Array<boolean>(n + 1).fill(false);

  for (let i = 1; i <= n; i++) {
    for (let k = 1; k * k < i; k++) {
      if (!wins[i - k * k]) {
        wins[i] = true;
        break;
      }
    }
  }
  return wins[n];
}
