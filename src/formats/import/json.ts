import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import type * as z from 'zod/mini';
import { InputError } from '../../world/input-error.ts';

/** Takes comments and trailing commas, as in a file that was typed, and says where it is damaged. */
function parseSlowly(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors.length === 0) return value;
  const line = text.slice(0, errors[0].offset).split(/\r\n?|\n/).length;
  const cause = printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&');
  throw new InputError(`line ${line}: the JSON is damaged or cut short (${cause.toLowerCase()}).`);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    try {
      return parseSlowly(text);
    } catch (error) {
      throw error instanceof RangeError ? new InputError('the JSON is damaged, and nested too deeply.') : error;
    }
  }
}

/** `value` as `schema` reads it. `path` says where in the file it lies. */
export function checked<T>(schema: z.ZodMiniType<T>, value: unknown, path = ''): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const place = [path, ...result.error.issues[0].path].filter((part) => part !== '').join('.');
  throw new InputError(`${place || 'the top level'} is missing or damaged.`);
}
