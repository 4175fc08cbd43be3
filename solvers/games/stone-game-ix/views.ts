import type { Views } from '../../core/views.ts';

const views: Views = {
  subsets: { bitmasks: { variables: ['used'], firstItem: 0 } },
  parity: { tables: ['counts'], axes: ['mod 3'] },
};

export default views;
