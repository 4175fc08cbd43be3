import type { View, Views } from '../../core/views.ts';

/** The set is the whole state, and without the total its tree fits a phone. */
const view: View = {
  bitmasks: { variables: ['used', 'bit'], firstItem: 1 },
  box: {
    key: 'Each box is one call: the set of used numbers, and whether the player to move wins.',
    lines(variable) {
      const bits = [...Number(variable('used')).toString(2)].reverse();
      const numbers = bits.flatMap((bit, i) => (bit === '1' ? [i + 1] : []));
      return [`{${numbers.join(',')}}`];
    },
  },
};

const views: Views = { 'brute-force': view, memo: view };

export default views;
