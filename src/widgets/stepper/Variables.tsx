import type { JSX } from 'preact';
import { countOf } from '../../../solvers/core/format.ts';
import { isReference } from '../../trace/recording.ts';
import type { Call, Variable } from '../../trace/types.ts';
import type { Scene } from '../../story/scene.ts';
import type { Story } from '../../story/story.ts';
import { asSet, callName, showValue, variablesAt } from '../../story/variables.ts';

const MOST_FRAMES = 12;

interface Props {
  story: Story;
  scene: Scene;
  /** Keeps back the values that could be the answer to a question. */
  predicting: boolean;
}

/** The variables in scope and the call stack. */
export function Variables({ story, scene: { moment }, predicting }: Props): JSX.Element {
  const { step, stack } = moment;
  const isDrawn = ({ name, value }: Variable): boolean =>
    story.view?.bars?.variables.includes(name) ||
    (isReference(value) && story.tables[0]?.reference?.object === value.object);
  const isFunction = ({ name }: Variable): boolean =>
    story.recording.functions.some((recorded) => recorded.name === name && !recorded.anonymous);
  const variables = variablesAt(story, moment)
    .filter((variable) => !isDrawn(variable) && !isFunction(variable))
    .sort((a, b) => Number(isReference(a.value)) - Number(isReference(b.value)));
  // The position and the input's size are givens, not working.
  const givens = [
    'n',
    ...Object.keys(story.game.start),
    ...stack.flatMap(({ call }) => call.arguments.map(({ name }) => name)),
  ];
  const isSecret = ({ name, value }: Variable): boolean =>
    predicting && !isReference(value) && !givens.includes(name);
  const textOf = (variable: Variable): string => {
    const [number, set] = [showValue(story, variable.value, step), asSet(story, variable)];
    return set ? `${number} = ${Number(variable.value).toString(2)}₂ = ${set}` : number;
  };
  // A list that is a call's position is shown. One that is only handed down is not.
  const isAbridged = ({ arguments: given }: Call): boolean =>
    !story.view?.stateOf && given.some(({ value }) => isReference(value));
  const frames = stack.filter(({ call }) => call.parent).reverse();

  return (
    <div class="state">
      <div role="group" aria-label="Variables" tabIndex={0}>
        <b>Variables</b>
        <ul class="variables">
          {variables.map((variable) => (
            <li>
              <span class="sg-muted">{variable.name} = </span>
              {isSecret(variable) ? '?' : textOf(variable)}
            </li>
          ))}
        </ul>
      </div>
      <div role="group" aria-label="Call stack" tabIndex={0}>
        <b>Call stack</b>
        <ol class="stack">
          {frames.slice(0, MOST_FRAMES).map(({ call }) => (
            <li>{isAbridged(call) ? `${call.name}(…)` : callName(story, call)}</li>
          ))}
          {frames.length > MOST_FRAMES && (
            <li>and {countOf(frames.length - MOST_FRAMES, 'more call')}</li>
          )}
        </ol>
      </div>
    </div>
  );
}
