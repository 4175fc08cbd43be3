import { useEffect, useRef } from 'preact/hooks';
import { DownloadError } from '../../catalog/loaded.ts';
import {
  onLinkOpened,
  parseLink,
  reportDamagedLink,
  reportFailedDownload,
  type LinkFields,
} from './link.ts';

/**
 * Calls `restore` whenever a link to this widget is opened. If it throws anything but a
 * DownloadError, the link is damaged.
 */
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
      } catch (error) {
        if (error instanceof DownloadError) reportFailedDownload();
        else reportDamagedLink();
      }
    }
    void open();
    return onLinkOpened(open);
  }, [widgetId]);
}
