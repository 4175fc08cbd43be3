// The first release's links count strides, which only the listings of that release can interpret.
// released-listings.json is a frozen copy of them: it is never shown, and must never be edited.
import { callTree } from '../trace/call-tree.ts';
import type { Recording } from '../trace/recording.ts';
import { replay as replayOf } from '../trace/replay.ts';
import { nameMoment, type MomentName, type Outline } from './moments.ts';
import listings from './released-listings.json' with { type: 'json' };
import { longStride, stopsOf } from './stops.ts';

interface ReleasedListing extends Pick<Outline, 'lines' | 'fields' | 'reusesCells'> {
  table?: string;
}

const released: Record<string, ReleasedListing | undefined> = listings;

/** The moment that `step` strides reached in the release, if there was one. */
export async function releasedMoment(
  listing: string,
  { by, step }: Record<string, string | undefined>,
  record: (source: string) => Promise<Recording>,
): Promise<MomentName | undefined> {
  const frozen = released[listing];
  if (!frozen || !/^\d+$/.test(step ?? '')) return undefined;
  const replay = replayOf(await record(frozen.lines.join('\n')));
  const tables = replay.tables.filter(({ name }) => name === frozen.table);
  const outline: Outline = { ...frozen, replay, tables, tree: callTree(replay) };
  if (by !== 'line' && by !== longStride(outline)) return undefined;
  const stops = stopsOf(outline, by);
  return Number(step) < stops.count ? nameMoment(outline, stops.step(Number(step))) : undefined;
}
