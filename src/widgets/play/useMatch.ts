import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Problem } from '../../../solvers/core/problem.ts';
import { useSharedLink } from '../shared/useSharedLink.ts';
import { matchFrom } from './match-link.ts';
import { awaitsOpponent, newMatch, type Match, type Setup } from '../../play/match.ts';
import { reply } from '../../play/opponent.ts';

/** Long enough to see one's own move land before the reply does. */
const PAUSE_MS = 600;

/** A widget's match. The opponent replies by itself, and a link or another problem replaces it. */
export function useMatch(
  widgetId: string,
  problem: Problem,
  setup: Setup,
): { match: Match; setMatch(match: Match): void; start(setup: Setup): void } {
  const opening = (next: Setup): Match => reply(newMatch(problem, next));
  const [latest, setMatch] = useState(() => opening(setup));
  const match = useMemo(
    () => (latest.problem === problem ? latest : opening(setup)),
    [latest, problem],
  );

  useSharedLink(widgetId, (fields) => setMatch(matchFrom(problem, fields)));

  useEffect(() => {
    if (!awaitsOpponent(match)) return undefined;
    // Effects are cleaned up a frame late, so the timer checks that its match is still in play.
    const answer = (): void => setMatch((now) => (now === match ? reply(match) : now));
    const timer = setTimeout(answer, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [match]);

  return { match, setMatch, start: (next) => setMatch(opening(next)) };
}
