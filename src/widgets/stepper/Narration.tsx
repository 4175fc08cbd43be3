import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isRight, questionAt, readNumber, type Question } from '../../story/question.ts';
import type { Scene } from '../../story/scene.ts';
import { meaning, sentenceFor } from '../../story/sentences.ts';
import type { Story } from '../../story/story.ts';
import type { Playback } from './usePlayback.ts';

interface Props {
  story: Story;
  scene: Scene;
  playback: Playback;
  /** Said instead of the step's sentence. */
  remark?: string;
  onAnswered(): void;
}

interface Guessing {
  question: Question;
  /** An empty guess gives up. */
  onGuess(guess: string): void;
}

function TrueOrFalse({ question, onGuess }: Guessing): JSX.Element {
  // Not a button, which a second press of Enter on Forward would answer with.
  const group = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => group.current?.focus({ preventScroll: true }), []);
  return (
    <div
      ref={group}
      class="sg-row sg-needs-script"
      role="group"
      aria-label={question.text}
      tabIndex={-1}
    >
      {Object.entries({ True: 'true', False: 'false', 'Show me': '' }).map(([label, guess]) => (
        <button type="button" class="sg-button" onClick={() => onGuess(guess)}>
          {label}
        </button>
      ))}
    </div>
  );
}

function NumberForm({ question, onGuess }: Guessing): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [unreadable, setUnreadable] = useState(false);
  useLayoutEffect(() => field.current?.focus(), []);

  function submit(event: Event): void {
    event.preventDefault();
    const text = field.current?.value ?? '';
    if (readNumber(text) === undefined) setUnreadable(true);
    else onGuess(text.trim());
  }

  return (
    <form class="sg-row sg-needs-script" onSubmit={submit}>
      <input
        ref={field}
        class="sg-field"
        size={7}
        autocomplete="off"
        aria-label={question.text}
        aria-invalid={unreadable}
      />
      <button class="sg-button primary">Check</button>
      <button type="button" class="sg-button" onClick={() => onGuess('')}>
        Show me
      </button>
      {unreadable && <span role="alert">Type one number.</span>}
    </form>
  );
}

/** The step's sentence or, in predict mode, the question and then the verdict on the guess. */
export function Narration({ story, scene, playback, remark, onAnswered }: Props): JSX.Element {
  const { step, asking, guess, predicting, playing, speed } = playback;
  const question = asking || guess ? questionAt(story, step) : undefined;
  const right = question && guess ? isRight(guess, question) : undefined;
  const GuessForm = typeof question?.answer === 'boolean' ? TrueOrFalse : NumberForm;
  const { decision } = scene;
  const hint = decision ? ` It is ${meaning(story, decision)}.` : '';

  return (
    <div class={`narration sg-message ${right === undefined ? '' : right ? 'good' : 'bad'}`}>
      {/* Fast play would queue up more speech than anyone could sit through. */}
      <p class="sentence" role="status" aria-live={playing && speed > 1 ? 'off' : 'polite'}>
        {right !== undefined && <b>{right ? 'Right. ' : `Not ${guess}. `}</b>}
        {asking ? question?.text + hint : (remark ?? sentenceFor(story, scene, predicting))}
      </p>
      {asking && question && (
        <GuessForm
          key={step}
          question={question}
          onGuess={(text) => {
            playback.answer(text);
            onAnswered();
          }}
        />
      )}
    </div>
  );
}
