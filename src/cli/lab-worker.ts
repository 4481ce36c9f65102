// The entry of each thread in the lab's pool.
export { playRun as default } from '../lab/run.ts';
