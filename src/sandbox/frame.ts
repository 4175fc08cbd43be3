import { WORKER_FIRST_LINE } from './protocol.ts';

// A worker keeps the page responsive, but could still use the network and storage. Inside a frame
// with no origin and a policy that allows no source, it can use neither.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

// Pyodide needs a module worker, which a frame with no origin can start only from a data: URL.
const WORKER_START = encodeURIComponent(`
  onmessage = ({ data: script, ports: [port] }) => {
    self.pagePort = port;
    try {
      (0, eval)("\\n".repeat(${WORKER_FIRST_LINE}) + script);
    } catch (error) {
      const failure = { kind: "crash", message: String(error) };
      port.postMessage({ kind: "ended", failure, spent: true });
    }
  };`);

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  addEventListener('message', ({ source, data, ports: [workerPort, pulsePort] }) => {
    if (source !== parent) return;
    self.worker = new Worker('data:text/javascript,${WORKER_START}', { type: 'module' });
    worker.postMessage(data, [workerPort]);
    pulsePort.onmessage = () => pulsePort.postMessage(0);
  });
</script>`;

export interface Frame {
  /** To the worker, which knows its end as `pagePort`. */
  port: MessagePort;
  /** Resolves unless the frame's process has died, as it does when the worker uses up the heap. */
  pulse(): Promise<void>;
  /** Stops whatever is running. */
  remove(): void;
}

/** Runs `script` in a worker in a new frame. Messages posted before it is up wait for it. */
export function openFrame(script: string): Frame {
  const work = new MessageChannel();
  const pulse = new MessageChannel();
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.hidden = true;
  frame.srcdoc = FRAME;
  frame.addEventListener(
    'load',
    () => frame.contentWindow?.postMessage(script, '*', [work.port2, pulse.port2]),
    { once: true },
  );
  document.body.append(frame);

  return {
    port: work.port1,
    pulse: () =>
      new Promise((resolve) => {
        pulse.port1.onmessage = () => resolve();
        pulse.port1.postMessage(0);
      }),
    remove() {
      work.port1.close();
      pulse.port1.close();
      frame.remove();
    },
  };
}
