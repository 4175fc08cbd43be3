import { decode } from './events.ts';
import type { RecordedObject, Recording, Value } from './recording.ts';
import { Untraceable } from './untraceable.ts';

/** A recording as JSON can hold it: no typed arrays, and infinities spelled out. */
interface Written extends Omit<Recording, 'events' | 'objects' | 'constants'> {
  events: number[];
  objects: (Omit<RecordedObject, 'values'> & { values: number[] })[];
  constants: (Value | { number: string })[];
  resultCode?: number;
}

/** Reads what `record` in python/trace_tracer.py returns. */
export function parsePythonRecording(json: string): Recording {
  const written = JSON.parse(json) as Written | { untraceable: string; line: number };
  if ('untraceable' in written) throw new Untraceable(written.untraceable, written.line);
  const { events, objects, constants, resultCode, ...rest } = written;
  const recording: Recording = {
    ...rest,
    language: 'python',
    events: Int32Array.from(events),
    objects: objects.map((object) => ({ ...object, values: Int32Array.from(object.values) })),
    constants: constants.map((value) =>
      typeof value === 'object' && value !== null && 'number' in value
        ? Number(value.number)
        : value,
    ),
  };
  if (resultCode !== undefined) recording.result = { value: decode(recording, resultCode) };
  return recording;
}
