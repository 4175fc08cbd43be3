const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** For prose and figures: a true minus sign, grouped thousands, and powers of ten when huge. */
export function formatNumber(value: number): string {
  if (Number.isFinite(value) && Math.abs(value) >= 1e15) {
    const [digits, power] = value.toExponential(1).replace('-', '−').split('e+');
    return `${digits} × 10${[...power].map((digit) => SUPERSCRIPTS[Number(digit)]).join('')}`;
  }
  // Not toLocaleString, whose first call loads locale data and stalls a waking page.
  return String(value)
    .replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',')
    .replace('-', '−')
    .replace('Infinity', '∞');
}

/** As it would be typed into a program. */
export function formatRow(row: readonly number[]): string {
  return `[${row.join(', ')}]`;
}

export function countOf(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** `unit` is plural, as an approach's work has it. */
export function formatWork(count: number, unit: string): string {
  return countOf(count, unit.replace(/s$/, ''));
}

/** For the right of a plus or minus sign. */
export function formatOperand(value: number): string {
  return value < 0 ? `(${formatNumber(value)})` : formatNumber(value);
}
