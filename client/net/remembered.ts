import type { Role } from '../../shared/protocol.ts';

/** A table that this browser has been to, in one role. A GM's tab and a player's do not disturb each other. */
export interface Visit {
  id: string;
  name: string;
  role: Role;
  /** The key that opens it now. */
  key: string;
  /** The players' link that a seat was taken with. */
  invite?: string;
}

const PREFIX = `longreach ${new URL('.', location.href).pathname} `;

/** A browser may refuse storage. Then nothing is remembered, and the links still work. */
export function recall<T>(name: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {}
}

/** The latest first. */
export const visits = (): Visit[] => recall<Visit[]>('tables') ?? [];

export function rememberVisit(visit: Visit): void {
  const isSame = (other: Visit): boolean => other.id === visit.id && other.role === visit.role;
  remember('tables', [{ ...visits().find(isSame), ...visit }, ...visits().filter((other) => !isSame(other))]);
}

export function forgetVisit(key: string): void {
  const others = visits().filter((visit) => visit.key !== key);
  remember('tables', others);
}
