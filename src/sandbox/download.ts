import { loaded } from '../catalog/loaded.ts';

export interface SiteFile {
  url: string;
  /** In bytes, uncompressed. A response's own length is the compressed one, or missing. */
  size: number;
}

const downloaded = new Map<string, ArrayBuffer>();

/** Files that have arrived are kept, so a retry or a restart fetches only what is missing. */
export function download(
  files: readonly SiteFile[],
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<ArrayBuffer[]> {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let received = 0;

  async function fetchFile({ url }: SiteFile): Promise<ArrayBuffer> {
    const { ok, status, body } = await fetch(url, { signal });
    if (!ok || !body) throw new Error(`the server answered ${status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        received += chunk.length;
        onProgress(received / total);
        stream.enqueue(chunk);
      },
    });
    return new Response(body.pipeThrough(counter)).arrayBuffer();
  }

  return Promise.all(
    files.map(async (file) => {
      const kept = downloaded.get(file.url);
      if (kept) received += file.size;
      const bytes = kept ?? (await loaded(fetchFile(file)));
      downloaded.set(file.url, bytes);
      return bytes;
    }),
  );
}
