import type { Square } from '../../engine/step.ts';
import { BadInput } from '../bad-input.ts';

// A map holds tens of thousands of points, so these stop at the first fault, where a schema would gather them all.

export type Fields = Record<string, unknown>;

export const isFields = (given: unknown): given is Fields => typeof given === 'object' && given !== null && !Array.isArray(given);

function shown(given: unknown): string {
  if (typeof given === 'string') return JSON.stringify(given.slice(0, 40));
  if (Array.isArray(given)) return 'a list';
  return isFields(given) ? 'an object' : String(given);
}

export function refuse(place: string, wanted: string, given: unknown): never {
  throw new BadInput(given === undefined || given === null ? `${place} is missing.` : `${place} must be ${wanted}, not ${shown(given)}.`);
}

export const fieldsAt = (place: string, given: unknown): Fields => (isFields(given) ? given : refuse(place, 'an object', given));

export function numberAt(place: string, given: unknown): number {
  const value = typeof given === 'string' && given.trim() !== '' ? Number(given) : given;
  return typeof value === 'number' && Math.abs(value) <= 1e6 ? value : refuse(place, 'a number within a million of zero', given);
}

export function wholeAt(place: string, given: unknown): number {
  const value = numberAt(place, given);
  return Number.isInteger(value) ? value : refuse(place, 'a whole number', given);
}

export function pointAt(place: string, given: unknown, read = numberAt): Square {
  const { x, y } = fieldsAt(place, given);
  return { x: read(`${place}, x`, x), y: read(`${place}, y`, y) };
}

/** A missing list is an empty one. Places count from 1. */
export function listAt<T>(place: string, given: unknown, most: number, read: (place: string, item: unknown) => T): T[] {
  if (given === undefined || given === null) return [];
  if (!Array.isArray(given)) return refuse(place, 'a list', given);
  if (given.length > most) throw new BadInput(`${place} has more than ${most.toLocaleString('en')} entries.`);
  return given.map((item, index) => read(`${place} ${index + 1}`, item));
}

export function flagAt(place: string, given: unknown, otherwise: boolean): boolean {
  if (given === undefined || given === null) return otherwise;
  const word = typeof given === 'object' ? '' : String(given).trim().toLowerCase();
  if (['true', 'yes', '1'].includes(word)) return true;
  return ['false', 'no', '0'].includes(word) ? false : refuse(place, 'true or false', given);
}

export const textIn = (given: unknown): string =>
  typeof given === 'string' || typeof given === 'number' ? String(given).trim().normalize() : '';
