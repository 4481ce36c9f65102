import type { Timeline } from '../history/timeline.ts';
import type { DatedCommand } from '../world/commands.ts';
import { digest } from '../world/digest.ts';
import { readCastLog } from './cast-log.ts';

/**
 * Adds a log's casts to a world as one edit. A GM's log grows from week to week, so rows that the world already holds
 * are passed over, not cast twice. Returns how many were.
 */
export function loadCastLog(timeline: Timeline, text: string): number {
  const { now } = timeline;
  const rows = readCastLog(text, timeline.map.grid, ({ x, y, method, spell }) =>
    now.checkLoggedCast(x, y, method, spell),
  );
  const held = new Map<string, number>();
  const count = (row: DatedCommand, change: number): number => {
    const key = digest(row);
    held.set(key, (held.get(key) ?? 0) + change);
    return held.get(key) as number;
  };
  for (const row of timeline.castLog()) count(row, 1);
  const fresh = rows.filter((row) => count(row, -1) < 0);
  timeline.schedule('Load a cast log', fresh);
  return rows.length - fresh.length;
}
