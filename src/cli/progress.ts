import { Presets, SingleBar } from 'cli-progress';

export interface Progress {
  update(done: number): void;
  stop(): void;
}

/** A bar with the time left, on standard error. It shows only on a terminal. */
export function startProgress(label: string, total: number): Progress {
  const format = `${label} {bar} {percentage}%, {eta_formatted} left`;
  const bar = new SingleBar(
    { format, barsize: 30, clearOnComplete: true, etaBuffer: 50, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return { update: (done) => bar.update(done), stop: () => bar.stop() };
}
