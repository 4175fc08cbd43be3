import { loaded } from './loaded.ts';

const listings = import.meta.glob<string>('../../solvers/games/*/listings/*.py', {
  query: '?raw',
  import: 'default',
});

/** For browser code, which fetches a listing only to run it. */
export function loadPythonListing(slug: string, approach: string): Promise<string> {
  return loaded(listings[`../../solvers/games/${slug}/listings/${approach}.py`]());
}
