import type { ComponentChildren, JSX } from 'preact';
import { formatNumber } from '../../../solvers/core/format.ts';
import { playerOnTurn, type Span } from '../../../solvers/core/game.ts';
import './piles.css';

const TALLEST = 9;
const MOST_DRAWN = 100;

interface Props {
  row: readonly number[];
  /** Turns already played, Alice's first. Each colours and labels what it took. */
  line?: readonly Span[];
  /** Numbers each item from 0, as the code does. */
  showIndices?: boolean;
  /** The first item's number, when `row` is a part from further along. */
  firstIndex?: number;
  /** Further classes for one item. Built in: gone, reach, trying, alice, bob. */
  classOf?(index: number): string | undefined;
  /** Wraps or adds to one item's drawing, to make it a button, say. */
  decorate?(index: number, drawing: JSX.Element): ComponentChildren;
}

/** A row of piles. Height shows value, and negatives hang below the line. */
export function Piles(props: Props): JSX.Element {
  const { row, line = [], showIndices, classOf, decorate } = props;
  const drawn = row.slice(0, MOST_DRAWN);
  // Small numbers get one stone a unit; larger ones are scaled to fit.
  const scale = TALLEST / Math.max(TALLEST, ...drawn.map(Math.abs));
  const heights = drawn.map((value) => Math.sign(value) * Math.ceil(Math.abs(value) * scale));
  const turns: number[] = [];
  line.forEach(({ from, to }, turn) => {
    for (let i = from; i < Math.min(to, drawn.length); i++) turns[i] = turn;
  });
  const room = { '--up': Math.max(1, ...heights), '--down': -Math.min(0, ...heights) };

  return (
    <ol class="sg-piles" style={room}>
      {drawn.map((value, index) => {
        const turn = turns[index];
        const owner = turn === undefined ? undefined : playerOnTurn(turn);
        const drawing = (
          <>
            <span
              class={value < 0 ? 'stones hanging' : 'stones'}
              style={{ '--n': Math.abs(heights[index]) }}
            />
            <b>{formatNumber(value)}</b>
            {showIndices && <small aria-hidden="true">{index + (props.firstIndex ?? 0)}</small>}
            {props.line && (
              <span class="turn">
                {owner && (
                  <>
                    {owner[0]}
                    <span class="sr-only">{owner.slice(1)}, turn </span>
                    {turn + 1}
                  </>
                )}
              </span>
            )}
          </>
        );
        const joined = owner && turns[index - 1] === turn && 'joined';
        const classes = [owner?.toLowerCase(), joined, classOf?.(index)].filter(Boolean);
        return (
          <li class={classes.join(' ') || undefined}>{decorate?.(index, drawing) ?? drawing}</li>
        );
      })}
      {row.length > drawn.length && (
        <li class="more">and {formatNumber(row.length - drawn.length)} more</li>
      )}
    </ol>
  );
}
