import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * When a render removes the focused control, such as "Try again", the focus goes to the element
 * that is given the returned ref. One that is no control needs `tabIndex={-1}`.
 */
export function useKeptFocus<Fallback extends HTMLElement = HTMLDivElement>(
  root: RefObject<HTMLElement>,
): RefObject<Fallback> {
  const fallback = useRef<Fallback>(null);
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) {
      fallback.current?.focus({ preventScroll: true });
    }
  });
  return fallback;
}
