import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { attempt } from './storage.ts';

const PREFIX = 'stone-games:typed:';

function cameBack(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'back_forward';
}

/** After Back, a browser restores only the boxes that are in the HTML. This restores any other. */
export function useTextAfterBack(box: RefObject<HTMLTextAreaElement>, id?: string): void {
  useLayoutEffect(() => {
    if (!id) return;
    attempt(() => {
      const text = sessionStorage.getItem(PREFIX + id);
      sessionStorage.removeItem(PREFIX + id);
      if (box.current && text !== null && cameBack()) box.current.value = text;
    });
  }, []);

  useLayoutEffect(() => {
    const field = box.current;
    if (!id || !field) return undefined;
    // A folded paste is too long to show again.
    const save = (): void =>
      attempt(() => (field.hidden ? undefined : sessionStorage.setItem(PREFIX + id, field.value)));
    addEventListener('pagehide', save);
    return () => removeEventListener('pagehide', save);
  }, [id]);
}
