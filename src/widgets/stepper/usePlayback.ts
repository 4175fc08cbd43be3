import { useEffect, useMemo, useState } from 'preact/hooks';
import { findMoment, nameMoment, outlineOf } from '../../story/moments.ts';
import { hasQuestion } from '../../story/question.ts';
import { longStride, stopsOf, type Stops, type Stride } from '../../story/stops.ts';
import type { Story } from '../../story/story.ts';

export interface Playback {
  step: number;
  stops: Stops;
  stride: Stride;
  /** Which of the figures is on show. A tree comes before the tables. */
  figure: number;
  /** In steps a second. */
  speed: number;
  playing: boolean;
  predicting: boolean;
  /** This step's value is being kept back until the reader guesses it. */
  asking: boolean;
  /** The reader's guess at this step's value. */
  guess?: string;
  jump(step: number): void;
  back(): void;
  forward(): void;
  answer(guess: string): void;
  togglePlaying(): void;
  togglePredicting(): void;
  setStride(stride: Stride): void;
  setSpeed(speed: number): void;
  setFigure(figure: number): void;
}

export type Bookmark = Pick<Playback, 'step' | 'stride' | 'figure'> & { predicting?: boolean };

type Cursor = Pick<Playback, 'step' | 'guess'> & { asking?: boolean };

/** A run on a new input begins at its start. The same run in another language keeps its moment. */
function carryOver(from: Story, cursor: Cursor, to: Story): Cursor {
  if (from === to) return cursor;
  if (from.args !== to.args) return { step: 0 };
  const step = findMoment(outlineOf(to), nameMoment(outlineOf(from), cursor.step)) ?? 0;
  return { ...cursor, step, asking: cursor.asking && hasQuestion(to, step) };
}

export function usePlayback(story: Story, start?: Bookmark): Playback {
  const [kept, setKept] = useState(() => {
    const step = start?.step ?? 0;
    const cursor: Cursor = { step, asking: start?.predicting && hasQuestion(story, step) };
    return { story, cursor };
  });
  const [byLine, setByLine] = useState(start?.stride === 'line');
  const [figure, setFigure] = useState(start?.figure ?? 0);
  const [speed, setSpeed] = useState(1);
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const [predicting, setPredicting] = useState(start?.predicting ?? false);
  // Line by line, the value would show in a variable before it is asked for.
  const stride = byLine && !predicting ? 'line' : longStride(story);
  const stops = useMemo(() => stopsOf(story, stride), [story, stride]);
  const cursorIn = (state: typeof kept): Cursor => carryOver(state.story, state.cursor, story);
  const cursor = useMemo(() => cursorIn(kept), [kept, story]);
  const { step, guess } = cursor;
  const asking = predicting && cursor.asking === true;
  const last = story.replay.length - 1;
  const playing = wantsToPlay && kept.story.args === story.args && step < last && !asking;

  function setCursor(next: Cursor | ((now: Cursor) => Cursor)): void {
    setKept((now) => ({ story, cursor: typeof next === 'function' ? next(cursorIn(now)) : next }));
  }

  function jump(to: number): void {
    setWantsToPlay(false);
    const unseen = to > step || (to === step && asking);
    setCursor({ step: to, asking: predicting && unseen && hasQuestion(story, to) });
  }

  function advance(): void {
    setCursor((now) => {
      // Only an answer or "Show me" ends a question, so that a double click gives nothing away.
      if (now.step === last || (predicting && now.asking)) return now;
      const next = stops.step(stops.index(now.step) + 1);
      return { step: next, asking: predicting && hasQuestion(story, next) };
    });
  }

  useEffect(() => {
    if (!playing) return setWantsToPlay(false);
    const timer = setInterval(advance, 1000 / speed);
    return () => clearInterval(timer);
  }, [playing, speed, stops, predicting]);

  return {
    step,
    stops,
    stride,
    figure,
    speed,
    playing,
    predicting,
    asking,
    guess,
    jump,
    back() {
      setWantsToPlay(false);
      setCursor((now) => ({ step: stops.step(Math.max(0, stops.index(now.step - 1))) }));
    },
    forward() {
      setWantsToPlay(false);
      advance();
    },
    answer: (text) => setCursor({ step, guess: text }),
    togglePlaying() {
      setWantsToPlay(!playing);
      if (playing) return;
      if (step === last) setCursor({ step: 0 });
      else advance();
    },
    togglePredicting() {
      setPredicting(!predicting);
      if (predicting) setCursor({ step });
      else if (step === last) setCursor({ step: 0, asking: false });
    },
    setStride: (chosen) => setByLine(chosen === 'line'),
    setSpeed,
    setFigure,
  };
}
