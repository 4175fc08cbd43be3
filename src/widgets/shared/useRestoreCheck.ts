import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * After Back, a browser restores typed text with no event, at any moment up to `pageshow`.
 * This calls `check` now, on every frame while the page loads, and at `pageshow`.
 */
export function useRestoreCheck(check: () => void): void {
  const latest = useRef(check);
  latest.current = check;

  useLayoutEffect(() => {
    let frame = 0;
    function look(): void {
      latest.current();
      if (document.readyState !== 'complete') frame = requestAnimationFrame(look);
    }
    look();
    addEventListener('pageshow', look);
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener('pageshow', look);
    };
  }, []);
}
