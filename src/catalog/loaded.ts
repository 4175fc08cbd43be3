/** Part of the site did not arrive. It says nothing about the reader's input or link. */
export class DownloadError extends Error {
  override name = 'DownloadError';

  constructor(options?: ErrorOptions) {
    super('A download failed. Check your connection, then try again or reload.', options);
  }
}

/** Turns a failure to fetch part of the site into a message for the reader. */
export async function loaded<Part>(loading: Promise<Part>): Promise<Part> {
  try {
    return await loading;
  } catch (cause) {
    throw new DownloadError({ cause });
  }
}

const fetches = new Map<string, Promise<void>>();

async function fetchWhole(url: string): Promise<void> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`The server answered ${response.status} for ${url}.`);
    await response.blob();
  } catch (error) {
    fetches.delete(url);
    throw error;
  }
}

/** Fills the browser's cache ahead of an import(). scripts/retry-downloads.ts says why. */
export async function fetchModules(urls: readonly string[]): Promise<void> {
  for (const url of urls) if (!fetches.has(url)) fetches.set(url, fetchWhole(url));
  await Promise.all(urls.map((url) => fetches.get(url)));
}
