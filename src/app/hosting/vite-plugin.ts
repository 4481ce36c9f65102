import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type Plugin, transformWithOxc } from 'vite';

const SERVICE_WORKER = new URL('./service-worker.ts', import.meta.url);

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "img-src 'self' blob: data:",
  "font-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Gives the built app its content security policy and its service worker. The development server needs neither. */
export function hosting(): Plugin {
  return {
    name: 'ashmap-hosting',
    apply: 'build',
    enforce: 'post',
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
        injectTo: 'head-prepend',
      },
    ],
    async generateBundle(_, bundle): Promise<void> {
      // No browser that can run the app asks for the older font format.
      const files = Object.keys(bundle)
        .filter((name) => !/\.(html|woff)$/.test(name))
        .sort();
      const id = createHash('sha256').update(files.join()).digest('hex').slice(0, 16);
      const { code } = await transformWithOxc(readFileSync(SERVICE_WORKER, 'utf8'), 'service-worker.ts');
      this.emitFile({
        type: 'asset',
        fileName: 'service-worker.js',
        source: `const RELEASE = ${JSON.stringify({ id, files })};\n${code}`,
      });
    },
  };
}
