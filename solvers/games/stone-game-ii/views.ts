import type { Views } from '../../core/views.ts';

const views: Views = {
  memo: { firstColumn: 1 },
  table: { firstColumn: 1 },
  'sliding-windows': {
    firstColumn: 1,
    windows: [
      {
        name: 'keepM',
        place: 'down the column',
        holds: ({ next }, { m }) => next.m === m,
      },
      {
        name: 'raiseM',
        place: 'along the diagonal',
        holds: ({ next }, { m }) => next.m > m,
      },
    ],
  },
};

export default views;
