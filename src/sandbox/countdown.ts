const TICK_MS = 100;

/**
 * A timer that counts ticks, not time on the clock. While a phone sleeps or a hidden tab is held
 * back, ticks are few, and code that was given no time is not blamed for taking long.
 */
export function countdown(ms: number, onEnd: () => void): { cancel(): void } {
  let left = ms;
  const ticker = setInterval(() => {
    left -= TICK_MS;
    if (left > 0) return;
    clearInterval(ticker);
    onEnd();
  }, TICK_MS);
  return { cancel: () => clearInterval(ticker) };
}
