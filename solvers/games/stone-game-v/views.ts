import type { Views } from '../../core/views.ts';

const views: Views = {
  memo: { best: 'best' },
  'balance-point': { tables: ['backs', 'fronts'], axes: ['left', 'right'] },
};

export default views;
