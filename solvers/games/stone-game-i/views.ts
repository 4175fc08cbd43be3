import type { Views } from '../../core/views.ts';

const views: Views = {
  parity: { cellOf: ({ left }) => [left], axes: ['left'] },
};

export default views;
