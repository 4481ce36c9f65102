/** On a reload, the page before may take a moment to let go. */
const PATIENCE_MS = 1500;

export type Release = () => void;

const lockName = (worldId: string): string => `ashmap-world-${worldId}`;

/**
 * Claims a world for this tab, or returns null if another has it. Pages served over plain HTTP have no locks; there
 * the stamp on each record still stops one tab from overwriting another's work.
 */
export function claimWorld(worldId: string): Promise<Release | null> {
  if (!navigator.locks) return Promise.resolve(() => {});
  return new Promise((answer) => {
    const hold = (): Promise<void> => new Promise((release) => answer(release));
    navigator.locks
      .request(lockName(worldId), { ifAvailable: true }, (lock) =>
        lock ? hold() : navigator.locks.request(lockName(worldId), { signal: AbortSignal.timeout(PATIENCE_MS) }, hold),
      )
      .catch(() => answer(null));
  });
}
