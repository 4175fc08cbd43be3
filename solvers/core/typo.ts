/** One letter is added, dropped, changed or moved. */
export function isOneTypoApart(first: string, second: string): boolean {
  const variants = (word: string): string[] => [
    word,
    ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
  ];
  return variants(first).some((variant) => variants(second).includes(variant));
}
