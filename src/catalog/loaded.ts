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
