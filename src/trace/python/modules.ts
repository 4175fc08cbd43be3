import frames from './trace_frames.py?raw';
import heap from './trace_heap.py?raw';
import hooks from './trace_hooks.py?raw';
import tracer from './trace_tracer.py?raw';

/** The Python tracer's source by module name, each after those that it imports. */
export const tracerModules = {
  trace_heap: heap,
  trace_hooks: hooks,
  trace_frames: frames,
  trace_tracer: tracer,
};
