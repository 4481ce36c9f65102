import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { InputError } from '../world/input-error.ts';
import { wholeOption } from './options.ts';

const HOST = '127.0.0.1';
/** A browser keeps autosaves by port, so the usual one must stay the same from release to release. */
const USUAL_PORT = 5375;

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause =
      code === 'EADDRINUSE'
        ? `is in use. If Ashmap is running already, it is at http://${HOST}:${port}/`
        : `cannot be used (${code})`;
    throw new InputError(`Port ${port} ${cause}; --port chooses another.`);
  }
}

async function serve({ port, open }: { port: number; open?: boolean }): Promise<void> {
  const folder = fileURLToPath(new URL('../app', import.meta.url));
  if (!existsSync(folder)) throw new InputError('The app is not built. Run "npm run build" first.');
  const { default: sirv } = await import('sirv');
  // `dev` reads the folder on each request, so that a rebuild is served at once.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  await listen(server, port);
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  console.log(`Ashmap is at ${address}`);
  if (open && process.stdout.isTTY) await (await import('open')).default(address);
}

export function registerServe(program: Command): void {
  program
    .command('serve')
    .description(`serve the web app on ${HOST}, to this computer only`)
    .option('--port <n>', '0 takes any free port', wholeOption('--port', 0, 65_535), USUAL_PORT)
    .option('--open', 'open it in the default browser')
    .action(serve);
}
