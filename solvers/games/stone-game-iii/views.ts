import type { Views } from '../../core/views.ts';

const views: Views = {
  'four-part-state': { scoredForAlice: true },
  ring: { table: 'ring', ring: true, cellOf: ({ i }) => [i % 4] },
};

export default views;
