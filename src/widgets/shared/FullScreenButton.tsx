import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import './full-screen.css';

interface Props {
  /** A selector for the element round this button that is to fill the screen. */
  within: string;
  /** What a clicker's Page Up and Page Down do, in full screen. */
  onBack(): void;
  onForward(): void;
}

// With :has() instead of this flag, every step would restyle the root. It outlives any one
// button, since closing a widget also ends its full screen.
globalThis.document?.addEventListener('fullscreenchange', () => {
  document.documentElement.dataset.fullScreen = document.fullscreenElement?.className ?? '';
});

export function FullScreenButton({ within, onBack, onForward }: Props): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const [isFull, setFull] = useState(false);
  const [isAllowed, setAllowed] = useState(true);
  const widget = (): Element | null | undefined => button.current?.closest(within);

  useLayoutEffect(() => setAllowed(document.fullscreenEnabled), []);

  useEffect(() => {
    function follow(): void {
      setFull(document.fullscreenElement === widget());
      // The larger type has moved everything in the page behind.
      if (isFull) widget()?.scrollIntoView({ behavior: 'instant' });
    }
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, [isFull]);

  // On the document, since a click on the background leaves nothing focused.
  useLayoutEffect(() => {
    function step(event: KeyboardEvent): void {
      const action = { PageUp: onBack, PageDown: onForward }[event.key];
      if (!action || event.ctrlKey || event.defaultPrevented) return;
      if (document.fullscreenElement !== widget()) return;
      event.preventDefault();
      action();
    }
    document.addEventListener('keydown', step);
    return () => document.removeEventListener('keydown', step);
  });

  return (
    <button
      ref={button}
      type="button"
      class="sg-button small sg-full-screen"
      hidden={!isAllowed}
      onClick={() => (isFull ? document.exitFullscreen() : widget()?.requestFullscreen())}
    >
      {isFull ? 'Leave full screen' : 'Full screen'}
    </button>
  );
}
