import { setImmediate as breathe } from 'node:timers/promises';
import { BadInput } from '../../shared/formats/bad-input.ts';
import { NOT_A_MAP } from '../../shared/formats/maps/read.ts';
import { textOf, typedJson } from '../../shared/formats/text.ts';

// Nearly all of a large map file is one string, its picture. That is cut out and decoded a slice at a time,
// so that other tables play on between slices, and only the small remainder is parsed as JSON.

const SLICE = 1 << 20;
const MOST_JSON_BYTES = 8_000_000;
/** The forgiving parser is far slower than the native one. */
const MOST_TYPED_CHARACTERS = 250_000;

async function asUtf8(bytes: Buffer): Promise<Buffer> {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  if (!encoding) return bytes;
  const decoder = new TextDecoder(encoding);
  const slices: Buffer[] = [];
  for (let at = 0; at < bytes.length; at += SLICE) {
    slices.push(Buffer.from(decoder.decode(bytes.subarray(at, at + SLICE), { stream: true })));
    await breathe();
  }
  return Buffer.concat(slices);
}

/** Where the inside of the `image` string starts and ends. */
function imageSpan(bytes: Buffer): [number, number] | undefined {
  const start = bytes.toString('latin1', 0, MOST_JSON_BYTES);
  const key = /[{,\s]["']?image["']?\s*:\s*(["'])/.exec(start);
  if (!key?.[1]) return undefined;
  const from = key.index + key[0].length;
  const to = bytes.indexOf(key[1].charCodeAt(0), from);
  return to < 0 || bytes[to - 1] === 0x5c ? undefined : [from, to];
}

/** Some writers escape the slashes and pluses of base64, or break it into lines. */
const unescaped = (text: string): string =>
  text.replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16))).replace(/\\[nrt]|[^\w+/-]/g, '');

async function fromBase64(text: Buffer): Promise<Buffer> {
  const decoded = Buffer.allocUnsafe(Math.ceil(text.length * 0.75));
  let length = 0;
  let spare = '';
  let at = /^data:[^,]*,/.exec(text.toString('latin1', 0, 100))?.[0].length ?? 0;
  while (at < text.length) {
    let end = Math.min(text.length, at + SLICE);
    const cutEscape = end < text.length ? text.subarray(end - 5, end).indexOf('\\') : -1;
    if (cutEscape >= 0) end += cutEscape - 5;
    const slice = text.toString('latin1', at, end);
    const digits = spare + (['\\', ' ', '\n'].some((mark) => slice.includes(mark)) ? unescaped(slice) : slice);
    const whole = end < text.length ? digits.length - (digits.length % 4) : digits.length;
    length += decoded.write(digits.slice(0, whole), length, 'base64');
    spare = digits.slice(whole);
    at = end;
    await breathe();
  }
  return decoded.subarray(0, length);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.length <= MOST_TYPED_CHARACTERS) return typedJson(text);
    throw new BadInput(`This is not valid JSON: ${(error as Error).message}.`);
  }
}

/** A map's JSON with its `image` emptied, and the bytes that `image` held. */
export async function readMapJson(file: Buffer): Promise<{ json: unknown; image: Buffer }> {
  const bytes = await asUtf8(file);
  if (!/^\s*([{/]|$)/.test(bytes.toString('utf8', 0, 1000))) throw new BadInput(NOT_A_MAP);
  const [from, to] = imageSpan(bytes) ?? [0, 0];
  if (bytes.length - (to - from) > MOST_JSON_BYTES) {
    throw new BadInput(`This file is cut short, or holds more than ${MOST_JSON_BYTES / 1e6} MB besides its picture.`);
  }
  const image = await fromBase64(bytes.subarray(from, to));
  return { json: parsed(textOf(Buffer.concat([bytes.subarray(0, from), bytes.subarray(to)]))), image };
}
