export function stoneGameVI(
  aliceValues: number[],
  bobValues: number[],
): number {
  const stones = aliceValues.map((a, i) => {
    const b = bobValues[i];
    return { a, b, price: a - b };
  });
  stones.sort((x, y) => y.price - x.price);

  let lead = 0;
  stones.forEach(({ a, b }, turn) => {
    lead += turn % 2 === 0 ? a : -b;
  });
  return Math.sign(lead);
}
