export function canWinNim(n: number): boolean {
  const wins = [true];
  for (let left = 1; left < 4; left++) {
    wins.push(wins.includes(false));
  }
  return wins[n % 4];
}
