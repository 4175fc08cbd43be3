import { useEffect, useRef } from 'preact/hooks';
import { parseLink, reportDamagedLink, type LinkFields } from './link.ts';

/** Calls `restore` whenever the address is a link to this widget. If it throws, the link is damaged. */
export function useSharedLink(
  widgetId: string,
  restore: (fields: LinkFields) => void | Promise<void>,
): void {
  const latest = useRef(restore);
  latest.current = restore;

  useEffect(() => {
    async function open(): Promise<void> {
      const link = parseLink(location.hash);
      if (typeof link !== 'object' || link.widgetId !== widgetId) return;
      try {
        await latest.current(link.fields);
      } catch {
        reportDamagedLink();
      }
    }
    void open();
    addEventListener('hashchange', open);
    return () => removeEventListener('hashchange', open);
  }, [widgetId]);
}
