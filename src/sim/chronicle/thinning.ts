import type { ChronicleEvent } from '../../world/view.ts';

const MOST_EVENTS = 500;
const EVENTS_KEPT = 400;
/** The latest events always stay, so that the present is told in full. */
const LATEST_KEPT = 60;
const PERIODS = 20;
/** Each weightier event of the same kind and period takes this much off an event's claim to stay. */
const REPEAT_PENALTY = 4;

/** A full chronicle forgets the slight and the repetitive, so that every period keeps some of each kind of event. */
export function thinChronicle(events: ChronicleEvent[]): ChronicleEvent[] {
  if (events.length <= MOST_EVENTS) return events;
  const daysPerPeriod = (events[events.length - 1].day + 1) / PERIODS;
  const repeats = new Map<string, number>();
  const ranked = events
    .slice(0, -LATEST_KEPT)
    .sort((a, b) => b.weight - a.weight)
    .map((event) => {
      const sort = `${event.kind} ${Math.floor(event.day / daysPerPeriod)}`;
      const earlier = repeats.get(sort) ?? 0;
      repeats.set(sort, earlier + 1);
      return { event, claim: event.weight - (event.kind === 'era' ? 0 : REPEAT_PENALTY * earlier) };
    })
    .sort((a, b) => b.claim - a.claim);
  const forgotten = new Set(ranked.slice(EVENTS_KEPT - LATEST_KEPT).map(({ event }) => event));
  return events.filter((event) => !forgotten.has(event));
}
