import type { Views } from '../../core/views.ts';

const views: Views = {
  stack: { tables: ['stack'] },
};

export default views;
