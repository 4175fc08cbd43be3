import type { KnownMistake } from '../../core/mistake.ts';

const SKIPS_ZEROS = { 'counts[stone % 3]++': 'if (stone % 3 != 0) counts[stone % 3]++' };

const mistakes: KnownMistake[] = [
  {
    id: 'needs-both-kinds',
    title: 'Assuming that Alice always needs a 1 and a 2',
    explanation:
      'She needs both remainder 1 and remainder 2 only when the number of stones with remainder ' +
      '0 is even. When it is odd, she wins if the counts of remainder 1 and remainder 2 differ ' +
      'by 3 or more, even if one of those counts is 0.',
    behaviour: {
      title: 'It answers false whenever remainder 1 or remainder 2 is missing',
      explanation:
        'It may return early, before it counts the multiples of 3. With an odd number of those, ' +
        'one kind of stone can be enough.',
    },
    input: [[1, 1, 1, 3]],
    approach: 'parity',
    patch: {
      ts: {
        'if (zeros % 2 === 0)': 'if (ones === 0 || twos === 0) return false;\nif (zeros % 2 === 0)',
      },
      py: {
        'if zeros % 2 == 0:': 'if ones == 0 or twos == 0:\n    return False\nif zeros % 2 == 0:',
      },
    },
  },
  {
    id: 'ignores-zeros',
    title: 'Ignoring the multiples of 3',
    explanation:
      'A multiple of 3 does not change the remainder of the sum, but it uses up a turn. Two of ' +
      'them cancel out. An odd number of them changes which player is forced to lose, so count ' +
      'them.',
    behaviour: {
      title: 'It answers as if the multiples of 3 were not there',
      explanation:
        'It may skip them because they do not change the remainder. Each still uses up a turn, ' +
        'so it matters whether their number is odd or even.',
    },
    input: [[1, 2, 3]],
    approach: 'parity',
    patch: {
      ts: {
        'counts[stones[i] % 3]++': 'if (stones[i] % 3 === 0) continue;\ncounts[stones[i] % 3]++',
      },
      py: { 'counts[stone % 3] += 1': 'if stone % 3 != 0:\n    counts[stone % 3] += 1' },
      cpp: SKIPS_ZEROS,
      java: SKIPS_ZEROS,
    },
  },
  {
    id: 'gap-of-two',
    title: 'Accepting a difference of 2 instead of 3',
    explanation:
      'Suppose that an odd number of stones have remainder 0, and the other two counts differ by ' +
      '2. Then Alice can only play until the stones run out, and Bob wins. Alice needs a ' +
      'difference of at least 3, so that one stone is left, and Bob has to take it and lose.',
    behaviour: {
      title: 'It answers as if a difference of 2 between the remainders’ counts were enough',
      explanation:
        'The last comparison may be off by one. With a difference of 2 the stones run out, and ' +
        'then Bob wins.',
    },
    input: [[1, 1, 3]],
    approach: 'parity',
    patch: { ts: { '>= 3': '>= 2' } },
    isBugToFind: true,
  },
  {
    id: 'no-stone-loses',
    title: 'Assuming that a player with no stone to take loses',
    explanation:
      'Many games end that way, but this one does not. When the stones run out, Bob wins, even ' +
      'if it is his turn.',
    behaviour: {
      title: 'It plays as if a player with no stone to take lost',
      explanation:
        'The base case may ignore whose turn it is. When the stones run out, Bob always wins.',
    },
    input: [[1]],
    approach: 'counts',
    patch: { ts: { 'n % 2 === 1': 'false' } },
  },
];

export default mistakes;
