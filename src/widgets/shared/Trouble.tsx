import type { JSX } from 'preact';

/** Why an input got no result, and what the reader can do about it. */
export interface Trouble {
  message: string;
  remedy?: { label: string; act(): void };
}

/** A refusal of the input stands. Any other failure may pass, so it offers a retry. */
export function troubleFrom(error: unknown, retry: () => void): Trouble {
  const { name, message } = error as Error;
  if (name === 'InputError') return { message };
  return { message, remedy: { label: 'Try again', act: retry } };
}

export function TroubleMessage({ id, trouble }: { id: string; trouble: Trouble }): JSX.Element {
  const { message, remedy } = trouble;
  return (
    <div class="sg-message bad sg-row">
      <span id={id} role="alert">
        {message}
      </span>
      {remedy && (
        <button type="button" class="sg-button small" onClick={remedy.act}>
          {remedy.label}
        </button>
      )}
    </div>
  );
}
