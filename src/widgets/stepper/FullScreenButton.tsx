import type { JSX, RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

export function FullScreenButton({ root }: { root: RefObject<HTMLElement> }): JSX.Element {
  const [full, setFull] = useState(false);
  useEffect(() => {
    const follow = (): void => setFull(document.fullscreenElement === root.current);
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);
  return (
    <button
      type="button"
      class="sg-button small"
      onClick={() => (full ? document.exitFullscreen() : root.current?.requestFullscreen())}
    >
      {full ? 'Leave full screen' : 'Full screen'}
    </button>
  );
}
