import { type ParseError, printParseErrorCode, visit } from 'jsonc-parser';
import type * as z from 'zod/mini';
import { InputError } from '../../world/input-error.ts';

/** The engine's own parser is much faster on large maps, but its messages differ and may give no line. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const onError = (code: ParseError['error'], _at: number, _length: number, line: number): void => {
      const cause = printParseErrorCode(code).replace(/(?<=.)[A-Z]/g, ' $&');
      throw new InputError(`line ${line + 1}: the JSON is damaged or cut short (${cause.toLowerCase()}).`);
    };
    if (!/[[{]{200}/.test(text)) visit(text, { onError }, { disallowComments: true });
    throw new InputError('the JSON is damaged or cut short.');
  }
}

/** `value` as `schema` reads it. `path` says where in the file it lies. */
export function checked<T>(schema: z.ZodMiniType<T>, value: unknown, path = ''): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const place = [path, ...result.error.issues[0].path].filter((part) => part !== '').join('.');
  throw new InputError(`${place || 'the top level'} is missing or damaged.`);
}
