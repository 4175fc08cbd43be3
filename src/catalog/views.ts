import type { View, Views } from '../../solvers/core/views.ts';

const views = import.meta.glob<Views>('../../solvers/games/*/views.ts', { import: 'default' });

/** An approach that its game's views.ts does not mention gets the defaults. */
export async function loadView(slug: string, approach: string): Promise<View> {
  return (await views[`../../solvers/games/${slug}/views.ts`]?.())?.[approach] ?? {};
}
