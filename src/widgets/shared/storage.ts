/** For storage, which throws at any use when it is blocked, and at a write when it is full. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The keys in `localStorage` that start with `prefix`. */
export function storedKeys(prefix: string): string[] {
  return (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
}

export function removeStored(prefix: string): void {
  storedKeys(prefix).forEach((key) => localStorage.removeItem(key));
}
