import type { JSX } from 'preact';
import type { Viewport } from '../board/picture.ts';

export function OddsCard(_: { viewport?: Viewport }): JSX.Element | null {
  return null;
}
