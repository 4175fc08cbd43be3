import { inAll, type WrongLine, type WrongLines } from '../../core/wrong-line.ts';

/** Something else is combined in place of each heap's size. */
function eachHeapAs(wrong: (heap: string) => string): WrongLine['changes'] {
  return {
    ...inAll({ '^= heap': `^= ${wrong('heap')}` }),
    ts: { 'heaps[i]': wrong('heaps[i]') },
  };
}

const wrongLines: WrongLines = {
  'odd-total': {
    approach: 'xor',
    changes: {
      ...inAll({ '^=': '+=', '!= 0': '% 2 == 1' }),
      ts: { '^=': '+=', '!== 0': '% 2 === 1' },
    },
  },
  'only-pairs-lose': {
    approach: 'xor',
    changes: {
      ts: {
        'let xor = 0': 'const odd = new Set<number>()',
        'xor ^= heaps[i]': 'if (!odd.delete(heaps[i])) odd.add(heaps[i])',
        'xor !== 0': 'odd.size > 0',
      },
      py: {
        'xor = 0': 'odd = set()',
        'xor ^= heap': 'odd ^= {heap}',
        'xor != 0': 'len(odd) > 0',
      },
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
  'win-flags': {
    approach: 'xor',
    changes: {
      ...eachHeapAs((heap) => `${heap} > 0 ? 1 : 0`),
      py: { '^= heap': '^= heap > 0' },
    },
  },
  'values-added': {
    approach: 'xor',
    changes: inAll({ '^=': '+=' }),
  },
  'values-of-another-game': {
    approach: 'xor',
    changes: eachHeapAs((heap) => `${heap} % 4`),
  },
};

export default wrongLines;
