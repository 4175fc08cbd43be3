// A widget whose script did not arrive looks as usual, and does nothing until it is tried again.

/** Calls `retry` once: when the network returns, or when the reader next reaches for the widget. */
export function whenWorthRetrying(widget: Element, retry: () => void): void {
  const waiting = new AbortController();
  const { signal } = waiting;
  signal.addEventListener('abort', retry);
  addEventListener('online', () => waiting.abort(), { signal });
  for (const type of ['pointerover', 'pointerdown', 'focusin']) {
    widget.addEventListener(type, () => waiting.abort(), { signal });
  }
}

export function retryIslands(): void {
  addEventListener('astro:hydration-error', ({ target }) => {
    const island = target as Element & { connectedCallback(): void };
    whenWorthRetrying(island, () => island.connectedCallback());
    island.addEventListener('astro:hydrate', () =>
      document.getElementById('download-notice')?.setAttribute('hidden', ''),
    );
  });
}
