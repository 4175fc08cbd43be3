import type { Views } from '../../core/views.ts';

const views: Views = {
  memo: { best: 'best', firstColumn: 1 },
  table: { best: 'best', firstColumn: 1 },
};

export default views;
