import views from '../predict-the-winner/views.ts';
import type { Views } from '../views.ts';

const parityViews: Views = { parity: views['one-row'] };

export default parityViews;
