/** The whole numbers from `first` to `last`, with both. A plain `range` leaves its end out. */
export function rangeInclusive(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}
