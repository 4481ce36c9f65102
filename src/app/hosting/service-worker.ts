// Lets the app load with no server. The page itself always comes from the server when there is one, so an old
// version is never pinned; every other file has its contents' hash in its name.

/** Put in by vite-plugin.ts. */
declare const RELEASE: { id: string; files: string[] };

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const registration: { scope: string };
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;

// Several copies of the app may share a host, each in its own folder.
const CACHE_PREFIX = `ashmap ${registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;

async function storeRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request('./', { cache: 'no-cache' }), ...RELEASE.files]);
  await skipWaiting();
}

/** The release before this one stays, for tabs that are still running it. */
async function dropOldReleases(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request: Request): Promise<Response> {
  if (request.mode !== 'navigate') return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
  return fetch(request, { cache: 'no-cache' }).catch(
    async () => (await caches.match('./', { cacheName: CACHE, ignoreVary: true })) ?? Response.error(),
  );
}

function on(type: string, listener: (event: WorkerEvent) => void): void {
  addEventListener(type, listener as unknown as EventListener);
}

on('install', (event) => event.waitUntil(storeRelease()));
on('activate', (event) => event.waitUntil(dropOldReleases()));
on('fetch', (event) => {
  const path = event.request.url.slice(registration.scope.length).split(/[?#]/)[0];
  const isOurs = event.request.url.startsWith(registration.scope) && /^(index\.html|assets\/.+)?$/.test(path);
  if (isOurs) event.respondWith(answer(event.request));
});
