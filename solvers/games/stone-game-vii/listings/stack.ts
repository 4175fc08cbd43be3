// The answer is the sum of Bob's stones, so each
// player wants small ones. Solve Game I on the negated
// row, by T. Idziaszek's rule. O(n) time, O(n) space.
export function stoneGameVII(stones: number[]): number {
  let total = 0;
  const stack: number[] = [];
  for (const stone of stones) {
    total += stone;
    let z = -stone;
    // A peak x <= y >= z acts like x - y + z.
    while (stack.length >= 2) {
      const [x, y] = stack.slice(-2);
      if (x > y || y < z) break;
      stack.length -= 2;
      z = x - y + z;
    }
    stack.push(z);
  }

  // With no peak left, the larger end is best.
  let lead = 0;
  let left = 0;
  let right = stack.length - 1;
  for (let turn = 0; turn < stack.length; turn++) {
    const taken = Math.max(stack[left], stack[right]);
    if (taken === stack[left]) left++;
    else right--;
    lead += turn % 2 === 0 ? taken : -taken;
  }
  return (total + lead) / 2;
}
