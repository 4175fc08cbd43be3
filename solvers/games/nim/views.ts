import type { Views } from '../../core/views.ts';

const views: Views = {
  memo: {
    stateOf: (variable) =>
      Object.fromEntries((variable('sizes') as number[]).map((size, heap) => [`h${heap}`, size])),
    shortMove: ({ label }) => label.replace('take ', '').replace(' from heap ', ' from #'),
  },
};

export default views;
