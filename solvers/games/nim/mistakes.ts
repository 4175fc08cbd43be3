import type { KnownMistake } from '../../core/mistake.ts';
import type { Patch } from '../../core/patch.ts';

/** Something else is combined instead of each heap's size. */
function eachHeapAs(wrong: string): Patch {
  const changes = { '^= heap': `^= ${wrong}` };
  return {
    ts: { 'heaps[i]': wrong.replace('heap', 'heaps[i]') },
    py: changes,
    cpp: changes,
    java: changes,
  };
}

const mistakes: KnownMistake[] = [
  {
    id: 'odd-total',
    title: 'Assuming that an odd total wins',
    explanation:
      'That would be true if every move took one stone. Write the heap sizes in binary: an odd ' +
      'or even total tells you only about the last column. A position is a loss only when every ' +
      'column has an even number of 1s.',
    behaviour: {
      title: 'It answers true exactly when the total is odd',
      explanation:
        'It may be adding the heaps, or looking only at the last bit of their XOR. Every bit ' +
        'matters.',
    },
    input: [[2]],
    approach: 'xor',
    patch: { ts: { '^=': '+=', '!== 0': '% 2 === 1' } },
  },
  {
    id: 'only-pairs-lose',
    title: 'Assuming that only pairs of equal heaps lose',
    explanation:
      'Pairs of equal heaps do lose, because the opponent copies each move. But other positions ' +
      'lose too. It is the 1s in each binary column that must pair up, and they can do so even ' +
      'when all the heaps differ.',
    behaviour: {
      title: 'It answers false only when the heaps form equal pairs',
      explanation:
        'It may be removing pairs of equal heaps, and calling anything that is left a win. ' +
        'Different heaps can cancel too, bit by bit.',
    },
    input: [[1, 2, 3]],
    approach: 'xor',
    patch: {
      ts: {
        'let xor = 0': 'const odd = new Set<number>()',
        'xor ^= heaps[i]': 'if (!odd.delete(heaps[i])) odd.add(heaps[i])',
        'xor !== 0': 'odd.size > 0',
      },
      py: { 'xor = 0': 'odd = set()', 'xor ^= heap': 'odd ^= {heap}', 'xor != 0': 'len(odd) > 0' },
      cpp: {
        '#include <vector>': '#include <set>\n#include <vector>',
        'int nimSum = 0': 'set<int> odd',
        'nimSum ^= heap': 'if (!odd.erase(heap)) odd.insert(heap)',
        'nimSum != 0': '!odd.empty()',
      },
      java: {
        'int xor = 0': 'var odd = new java.util.HashSet<Integer>()',
        'xor ^= heap': 'if (!odd.remove(heap)) odd.add(heap)',
        'xor != 0': '!odd.isEmpty()',
      },
    },
  },
  {
    id: 'win-flags',
    title: 'Combining only “win” or “loss” for each heap',
    explanation:
      'Any one heap is a win by itself, but two heaps together can be a win or a loss: [1, 1] ' +
      'loses and [1, 2] wins. So “win” or “loss” says too little about a heap. XOR the heap ' +
      'sizes themselves.',
    behaviour: {
      title: 'It answers true exactly when the number of heaps is odd',
      explanation:
        'It may turn each heap into “win” or “loss” before it combines them. The XOR needs each ' +
        'heap’s size.',
    },
    input: [[1, 2]],
    approach: 'xor',
    patch: {
      ...eachHeapAs('heap > 0 ? 1 : 0'),
      ts: { 'heaps[i]': 'Math.min(heaps[i], 1)' },
      py: { '^= heap': '^= min(heap, 1)' },
    },
    isBugToFind: true,
  },
  {
    id: 'values-added',
    title: 'Adding the Grundy values',
    explanation:
      'Two equal heaps cancel each other, because the second player copies every move. With ' +
      'addition, equal values do not cancel. With XOR they do, so use XOR.',
    behaviour: {
      title: 'It answers true for every position',
      explanation: 'It may be combining the heaps with + or | instead of XOR.',
    },
    input: [[1, 1]],
    approach: 'xor',
    patch: { ts: { '^=': '+=' } },
  },
  {
    id: 'values-of-another-game',
    title: 'Using the Grundy values of another game',
    explanation:
      'A heap’s Grundy value depends on which moves are allowed. If a move takes one to three ' +
      'stones, it is the remainder by 4. In Nim a move takes any number of stones, so it is the ' +
      'heap’s size.',
    behaviour: {
      title: 'It plays as if a move took at most three stones',
      explanation:
        'It may be taking each heap’s remainder by 4, as in Nim Game. Here a move takes any ' +
        'number of stones, so a heap’s Grundy value is its size.',
    },
    input: [[4]],
    approach: 'xor',
    patch: eachHeapAs('heap % 4'),
  },
];

export default mistakes;
