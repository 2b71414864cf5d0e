import type { GameEvent } from '../../shared/table/events.ts';
import { chaseWording } from './chase.tsx';
import { commonWording } from './common.tsx';
import type { Line, Wording } from './line.tsx';
import { minimalWording } from './minimal.tsx';
import { tableWording } from './table.tsx';
import { trowWording } from './trow.tsx';

/** The type checker holds that every event has its words. */
export function narrator(lifeUnit: string): (event: GameEvent) => Line | undefined {
  const wording: Wording<GameEvent> = { ...commonWording, ...tableWording(lifeUnit), ...chaseWording, ...minimalWording, ...trowWording };
  return (event) => {
    try {
      return wording[event.type](event as never);
    } catch {
      // An imported table's log may have been edited by hand, and one bad line must not blank the page.
      return { tone: 'quiet', head: 'This line of the log cannot be read' };
    }
  };
}
