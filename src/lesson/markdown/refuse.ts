import { basename } from 'node:path';
import type { MdastVisitorContext } from 'satteri';

/** Stops the build, naming the page. */
export function refuse({ fileURL }: MdastVisitorContext, fault: string): never {
  throw new Error(`content/${basename(fileURL?.pathname ?? '')}: ${fault}`);
}
