import type { Views } from '../../core/views.ts';

const views: Views = {
  memo: { best: 'best' },
  'balance-point': { tables: ['backs', 'fronts'] },
};

export default views;
