import type { Views } from '../../core/views.ts';

const bitmasks = { variables: ['used', 'bit'], firstItem: 1 };

const views: Views = {
  'brute-force': { bitmasks },
  memo: { bitmasks },
};

export default views;
