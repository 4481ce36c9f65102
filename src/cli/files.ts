import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InputError, within } from '../world/input-error.ts';
import { checkFileSize } from '../world/limits.ts';

/** Runs `work`, turning what the system refuses into a message that names the file. */
function onFile<T>(path: string, work: () => T): T {
  return within(path, () => {
    try {
      return work();
    } catch (error) {
      const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
      throw cause ? new InputError(`${cause}.`) : error;
    }
  });
}

export function readInput(path: string): Uint8Array {
  return onFile(path, () => {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new InputError('a folder, not a file.');
    checkFileSize(stats.size);
    return readFileSync(path);
  });
}

export const readText = (path: string): string => new TextDecoder().decode(readInput(path));

/** Refuses a path that could not be written, before any time is spent on what would go there. */
export function checkOutput(path: string): void {
  onFile(path, () => {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new InputError('a folder, not a file.');
    let folder = dirname(path);
    while (!existsSync(folder)) folder = dirname(folder);
    accessSync(folder, constants.W_OK);
  });
}

/** The file is either as it was or whole, whatever stops the program. */
export function writeOutput(path: string, data: string | Uint8Array): void {
  checkOutput(path);
  onFile(path, () => {
    // A pipe or a device such as /dev/stdout cannot be replaced.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) return writeFileSync(path, data);
    const draft = `${path}.${process.pid}.part`;
    // While anything listens, Ctrl-C waits for this code to finish, and so leaves no draft behind.
    const wait = (): void => {};
    process.on('SIGINT', wait);
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(draft, data, { flush: true });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
      process.off('SIGINT', wait);
    }
  });
}
