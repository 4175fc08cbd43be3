import type { View, Views } from '../../solvers/core/views.ts';
import { loaded } from './loaded.ts';

const views = import.meta.glob<Views>('../../solvers/games/*/views.ts', { import: 'default' });

/** An approach that its game's views.ts does not mention gets the defaults. */
export async function loadView(slug: string, approach: string): Promise<View> {
  const load = views[`../../solvers/games/${slug}/views.ts`];
  return (load && (await loaded(load()))[approach]) ?? {};
}
