// The O(n) rule for taking from either end, one merge at a time.

export interface Stage {
  row: readonly number[];
  /** The index of the first peak's middle, if one is left. */
  peak?: number;
}

/** The row, and each row that merging its first peak leads to. */
export function mergePeaks(row: readonly number[]): Stage[] {
  const isPeak = (value: number, index: number): boolean =>
    index > 0 && index < row.length - 1 && row[index - 1] <= value && value >= row[index + 1];
  const peak = row.findIndex(isPeak);
  if (peak < 0) return [{ row }];
  const [x, y, z] = row.slice(peak - 1);
  return [{ row, peak }, ...mergePeaks(row.toSpliced(peak - 1, 3, x - y + z))];
}
