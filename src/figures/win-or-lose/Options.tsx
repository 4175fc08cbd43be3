import type { JSX } from 'preact';

interface Props<Option> {
  label: string;
  options: readonly Option[];
  chosen: Option;
  onChoose(option: NoInfer<Option>): void;
}

/** A line of buttons, of which one is down. */
export function Options<Option extends string | number>(props: Props<Option>): JSX.Element {
  const { label, options, chosen, onChoose } = props;
  return (
    <div class="sg-row sg-options sg-needs-script" role="group" aria-label={label}>
      <span>{label}</span>
      {options.map((option) => (
        <button
          type="button"
          class="sg-button"
          aria-pressed={option === chosen}
          onClick={() => onChoose(option)}
        >
          {option}
        </button>
      ))}
    </div>
  );
}
