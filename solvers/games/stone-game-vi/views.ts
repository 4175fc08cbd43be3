import type { Views } from '../../core/views.ts';

const views: Views = {
  subsets: {
    best: 'best',
    bitmasks: { variables: ['used'], firstItem: 0 },
    shortMove: ({ handle }) => `${handle}`,
  },
  counting: { tables: ['counts'], axes: ['a + b'] },
};

export default views;
