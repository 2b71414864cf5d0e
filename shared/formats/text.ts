import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import JSON5 from 'json5';
import { BadInput } from './bad-input.ts';

/** UTF-8, or UTF-16 with its byte order mark, as a browser would read it. */
export function textOf(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (/[\0\uFFFD]/.test(text)) throw new BadInput('This is not UTF-8 text. Save it as UTF-8 and try again.');
  return text;
}

/** JSON as people type it: comments and trailing commas are fine. */
export function typedJson(text: string): unknown {
  if (text.trim() === '') throw new BadInput('The file is empty.');
  try {
    return JSON5.parse(text);
  } catch (error) {
    throw new BadInput(`This is not valid JSON: ${(error as Error).message.replace('JSON5: ', '')} (line:column).`);
  }
}
