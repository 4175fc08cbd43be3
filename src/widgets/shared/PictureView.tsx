import type { ComponentChildren, JSX } from 'preact';
import { formatNumber } from '../../../solvers/core/format.ts';
import type { Turn } from '../../../solvers/core/line.ts';
import {
  heapSpans,
  holds,
  isLeft,
  stretch,
  sumOf,
  type Heaps,
  type Picture,
  type Row,
  type Span,
} from '../../../solvers/core/picture.ts';
import './picture.css';

/** The stones in the tallest pile. picture.css draws no more. */
const TALLEST = 9;
const MOST_DRAWN = 100;
/** A heap is laid out in two fives to a line, so that it can be counted. */
const HEAP_WIDTH = 10;

interface Props<Drawn extends Picture = Picture> {
  /** What it does not have left is drawn as gone. */
  picture: Drawn;
  /** Turns already played. Each colours and labels what it was first to touch. */
  turns?: readonly Turn[];
  /** Numbers a row's items from 0, as the code does. */
  showIndices?: boolean;
  /** The part of a long row to draw. */
  part?: Span;
  /** Further classes for one item. Built in: reach, trying, alice, bob. */
  classOf?(index: number): string | undefined;
  /** Wraps or adds to one item's drawing, to make it a button, say. */
  decorate?(index: number, drawing: JSX.Element): ComponentChildren;
}

function indicesOf({ from, to }: Span): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}

function Item(props: Props & { index: number; children: ComponentChildren }): JSX.Element {
  const { picture, turns, classOf, decorate, index, children } = props;
  const turn = turns?.findIndex(({ touches }) => holds(touches, index)) ?? -1;
  const made = turns?.[turn];
  const drawing = (
    <>
      {children}
      {turns && (
        <span class="turn">
          {made && (
            <>
              <span aria-hidden="true">{made.player[0]}</span>
              <span class="sr-only">{made.player}, turn </span>
              {turn + 1}
            </>
          )}
        </span>
      )}
    </>
  );
  const classes = [
    made?.player.toLowerCase(),
    made && holds(made.touches, index - 1) && 'joined',
    !isLeft(picture, index) && 'gone',
    picture.kind !== 'heaps' && picture.merged === index && 'merged',
    classOf?.(index),
  ].filter(Boolean);
  return <li class={classes.join(' ') || undefined}>{decorate?.(index, drawing) ?? drawing}</li>;
}

function RowView(props: Props<Row>): JSX.Element {
  const { kind, values, bobValues, cut, discards } = props.picture;
  const { from, to } = props.part ?? { from: 0, to: values.length };
  const end = Math.min(to, values.length);
  const drawn = indicesOf({ from, to: Math.min(end, from + MOST_DRAWN) });
  // A small pile shows every stone. Larger ones are scaled to fit.
  const largest = Math.max(1, ...drawn.map((index) => values[index]));
  const heightOf = (value: number): number =>
    Math.ceil((value * TALLEST) / Math.max(TALLEST, largest));

  function face(index: number): JSX.Element {
    const value = formatNumber(values[index]);
    if (kind === 'piles') {
      return (
        <>
          <span class="pile" style={{ '--n': heightOf(values[index]) }} />
          <b>{value}</b>
        </>
      );
    }
    if (!bobValues) return <b class={kind === 'tokens' ? 'token' : 'stone'}>{value}</b>;
    return (
      <b class="stone paired">
        <span class="sg-alice">A {value}</span>{' '}
        <span class="sg-bob">B {formatNumber(bobValues[index])}</span>
      </b>
    );
  }

  // A stone with two values is called by its place.
  const isNumbered = props.showIndices || bobValues;
  return (
    <ol
      class={['sg-picture', kind, cut && 'cut', discards && 'discards'].filter(Boolean).join(' ')}
      data-pagefind-ignore
      style={kind === 'piles' ? { '--tallest': heightOf(largest) } : undefined}
    >
      {drawn.map((index) => (
        <Item {...props} index={index}>
          {face(index)}
          {isNumbered && <small aria-hidden="true">{index}</small>}
        </Item>
      ))}
      {end - from > drawn.length && (
        <li class="more">and {formatNumber(end - from - drawn.length)} more</li>
      )}
    </ol>
  );
}

function HeapsView(props: Props<Heaps>): JSX.Element {
  const { sizes, remaining } = props.picture;
  const heaps = heapSpans(sizes);
  const leftFrom = new Map(remaining.map(({ from, to }) => [from, to - from]));
  const counts = heaps.map(({ from }) => leftFrom.get(from) ?? 0);
  // Too many stones to count by eye: each heap is one pile, with its size.
  if (sumOf(sizes) > MOST_DRAWN) {
    return (
      <RowView picture={{ kind: 'piles', values: counts, remaining: stretch(0, sizes.length) }} />
    );
  }
  return (
    <div
      class="sg-picture heaps"
      data-pagefind-ignore
      style={{ '--across': Math.min(HEAP_WIDTH, Math.max(...sizes)) }}
    >
      {heaps.map((stones, heap) => (
        <>
          <p>
            {heaps.length > 1 && <small>heap {heap + 1} </small>}
            <b>{counts[heap]}</b>
            <span class="sr-only"> in the heap</span>
          </p>
          <ol role="none">
            {indicesOf(stones).map((index) => (
              <Item {...props} index={index}>
                <span class="stone" />
              </Item>
            ))}
          </ol>
        </>
      ))}
    </div>
  );
}

/** Any position: piles, stones with their values, tokens or heaps. Each item is one `li`. */
export function PictureView({ picture, ...props }: Props): JSX.Element {
  return picture.kind === 'heaps' ? (
    <HeapsView picture={picture} {...props} />
  ) : (
    <RowView picture={picture} {...props} />
  );
}
