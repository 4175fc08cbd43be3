const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** For prose and figures: a true minus sign, grouped thousands, and powers of ten when huge. */
export function formatNumber(value: number): string {
  if (Number.isFinite(value) && Math.abs(value) >= 1e15) {
    const [digits, power] = value.toExponential(1).replace('-', '−').split('e+');
    return `${digits} × 10${[...power].map((digit) => SUPERSCRIPTS[Number(digit)]).join('')}`;
  }
  // Adding zero turns −0 into 0.
  return (value + 0).toLocaleString('en-US').replace('-', '−');
}

/** As it would be typed into a program. */
export function formatRow(row: readonly number[]): string {
  return `[${row.join(', ')}]`;
}

export function countOf(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}
