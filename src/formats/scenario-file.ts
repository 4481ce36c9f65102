import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { InputError } from '../world/input-error.ts';
import type { ScenarioFile } from '../world/scenario.ts';
import { checkScenario } from '../world/scenario-reading.ts';

/** No scenario nests half as deep, and the parser recurses. */
const DEEPEST = 32;

function failAt(text: string, offset: number, cause: string): never {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  throw new InputError(`line ${lines.length}, column ${lines[lines.length - 1].length + 1}: ${cause}`);
}

function valueOfNode(text: string, node: Node, depth: number): unknown {
  if (depth > DEEPEST) failAt(text, node.offset, 'nested too deeply.');
  if (node.type === 'array') return node.children?.map((child) => valueOfNode(text, child, depth + 1));
  if (node.type !== 'object') return node.value;
  const entries = new Map<string, unknown>();
  for (const [key, value] of node.children?.map((property) => property.children as Node[]) ?? []) {
    if (entries.has(key.value)) failAt(text, key.offset, `"${key.value}" is given twice.`);
    entries.set(key.value, valueOfNode(text, value, depth + 1));
  }
  return Object.fromEntries(entries);
}

function parse(text: string, errors: ParseError[]): Node | undefined {
  try {
    return parseTree(text, errors, { allowTrailingComma: true });
  } catch (error) {
    throw error instanceof RangeError ? new InputError('nested too deeply.') : error;
  }
}

/** Reads JSON as people type it, with comments and trailing commas. */
export function parseScenario(text: string): ScenarioFile {
  if (text.trim() === '') throw new InputError('the file is empty.');
  const errors: ParseError[] = [];
  const tree = parse(text, errors);
  if (errors.length > 0 || !tree) {
    const { offset, error } = errors[0];
    const cause = printParseErrorCode(error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    const hint = /^['‘“”]/.test(text.slice(offset)) ? '; text goes in straight double quotes' : '';
    failAt(text, offset, `not valid JSON (${cause}${hint}).`);
  }
  return checkScenario(valueOfNode(text, tree, 0));
}

export const printScenario = (file: ScenarioFile): string => `${JSON.stringify(file, null, 2)}\n`;
