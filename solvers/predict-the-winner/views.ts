import type { Views } from '../views.ts';

const views: Views = {
  'one-row': { cellOf: ({ left }) => [left], axes: ['left'] },
};

export default views;
