import { expect, test } from 'vitest';
import { result } from '../../src/play/wording.ts';
import { keyMistakes } from '../../src/play/hindsight.ts';
import { finalLead, isOver, movesOf, play } from '../../src/play/match.ts';
import { insteadOfMistake, afterMistake, reviewSummary } from '../../src/play/review.ts';
import { ii, iii, played } from './games.ts';

const told = (match) =>
  keyMistakes(match)
    .flatMap((mistake) => [afterMistake(match, mistake), insteadOfMistake(match, mistake)])
    .map(({ headline, outcome }) => `${headline} ${outcome}`);

test('a review leads with the move that lost the game, not with an earlier mistake', () => {
  expect(told(played(iii, [4, -1, 6, -8, 3, 9, 2], [0, 3]))).toEqual([
    'Alice lost the game on turn 3, choosing to take the −8. There were no more mistakes. Bob wins, 19 to −4.',
    'It was better to take −8 + 3 + 9 = 4. With that move and best play after it, Alice would win, 8 to 7.',
  ]);
});

test('a game that was lost from the start has no losing move', () => {
  expect(told(played(ii, [2, 7, 9, 4, 4], [1]))[0]).toMatch(
    /^Alice’s biggest mistake was on turn 1/,
  );
  expect(told(played(ii, [2, 7, 9, 4, 4], [0, 4]))).toEqual([]);
});

test('the reader’s mistake is explained before a smaller one of the opponent’s', () => {
  const match = played(ii, [2, 7, 9, 4, 4], [2], { side: 'Bob', opponent: 'greedy' });
  expect(keyMistakes(match)).toMatchObject([{ turn: 1, player: 'Bob', cost: 8, decisive: true }]);
  expect(reviewSummary(match)).toBe('one move of yours could have been better');
  expect(reviewSummary({ ...match, opponent: 'friend' })).toBe('2 moves could have been better');
});

test('a reader who never moved is not praised for their moves', () => {
  const match = played(ii, [2, 7], [], { side: 'Bob' });
  expect(isOver(match)).toBe(true);
  expect(reviewSummary(match)).toBe('the game ended before you could move');
});

function everyRow(values, length) {
  if (length === 0) return [[]];
  return everyRow(values, length - 1).flatMap((row) => values.map((value) => [...row, value]));
}

function endings(match) {
  if (isOver(match)) return [match];
  return movesOf(match).flatMap((move) => endings(play(match, move)));
}

test('in every short game, the blame fits the result and only unplayed turns are imagined', () => {
  const headlines = new Set();
  for (const row of everyRow([-2, 1, 3], 4)) {
    for (const ending of endings(played(iii, row))) {
      for (const mistake of keyMistakes(ending)) {
        const continued = afterMistake(ending, mistake);
        const blame = /lost the game|gave up the win|biggest/.exec(continued.headline)[0];
        headlines.add(blame);
        const lead = finalLead(ending, mistake.player);
        if (blame === 'lost the game') expect(lead).toBeLessThan(0);
        if (blame === 'gave up the win') expect(Math.abs(lead)).toBe(0);

        for (const { line, imaginedFrom, outcome } of [
          continued,
          insteadOfMistake(ending, mistake),
        ]) {
          expect(line.played.slice(0, imaginedFrom)).toEqual(ending.played.slice(0, imaginedFrom));
          if (imaginedFrom === undefined) {
            expect(outcome).toContain(result(ending));
          } else {
            expect(line.played[imaginedFrom]).not.toEqual(ending.played[imaginedFrom]);
            expect(outcome).toMatch(/^With .* would (win|tie)/);
          }
        }
      }
    }
  }
  expect(headlines.size).toBe(3);
});
