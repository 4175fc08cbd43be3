import _ from 'lodash';
import { lodashModule } from '../../languages/javascript/load.ts';

function requireLodash(id: string): unknown {
  const found = lodashModule(id, _);
  if (found) return found;
  const isForInput = /^(node:)?(fs|readline)\b/.test(id);
  const why = isForInput ? 'has no files and no standard input' : 'can import only lodash';
  throw new Error(`"${id}" is not available: code in the page ${why}.`);
}

/** What a reader's script may use, with just enough of Node for a main guard to come out false. */
export function browserGlobals(): object {
  return { _, require: requireLodash, process: { argv: [], env: {} } };
}
