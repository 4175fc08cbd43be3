// The browser caps a worker's heap, but not the memory outside it: that of typed arrays and of
// WebAssembly. Left alone, those would grow until the whole device ran short.
const MOST_BYTES = 2 ** 29;

const BUFFERS = /^(ArrayBuffer|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/;

/** Caps the bytes of typed arrays made between calls of the function that this returns. */
export function capTypedArrays(): () => void {
  let made = 0;
  for (const name of Object.getOwnPropertyNames(self).filter((key) => BUFFERS.test(key))) {
    const capped = new Proxy(Reflect.get(self, name), {
      construct(Original, args, Subclass) {
        const buffer = Reflect.construct(Original, args, Subclass === capped ? Original : Subclass);
        made += (buffer as ArrayBuffer).byteLength;
        if (made > MOST_BYTES) throw new RangeError('out of memory for typed arrays');
        return buffer as ArrayBuffer;
      },
    }) as ArrayBufferConstructor;
    Reflect.set(self, name, capped);
  }
  return () => (made = 0);
}

/** Python meets a refusal to grow as a MemoryError. */
export function capWebAssembly(): void {
  const { prototype } = WebAssembly.Memory;
  const { grow } = prototype;
  prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    const bytes = this.buffer.byteLength + pages * 2 ** 16;
    if (bytes > MOST_BYTES) throw new RangeError('out of memory');
    return grow.call(this, pages);
  };
}
