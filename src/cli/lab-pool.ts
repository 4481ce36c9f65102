import Tinypool from 'tinypool';
import { failure, type Runner } from '../lab/run.ts';

/** Lends `work` a pool of threads. They start only as runs need them. */
export async function withPool<T>(jobs: number, work: (runner: Runner) => Promise<T>): Promise<T> {
  const pool = new Tinypool({
    filename: new URL(/* @vite-ignore */ './lab-worker.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: jobs,
    // A thread that is kept has its code compiled already.
    idleTimeout: 60_000,
  });
  try {
    // A thread that dies, out of memory perhaps, fails its own run and is replaced.
    return await work({ jobs, play: (start) => pool.run(start).catch(failure) });
  } finally {
    await pool.destroy();
  }
}
