import type { Views } from '../../core/views.ts';

const views: Views = {
  'one-row': { cellOf: ({ left }) => [left], axes: ['left'] },
};

export default views;
