import type { Id } from './engine/fields.ts';
import type { RulesetId } from './engine/state.ts';
import type { Refusal } from './table/check.ts';

/** What a key opens. An invite is the players' link, which is traded for a seat's own key. */
export type Role = 'gm' | 'invite' | 'player' | 'spectator';

/** The page that each kind of link opens. The key follows a `#`, so it reaches no log and no Referer header. */
export const PAGES = { gm: 'gm', invite: 'play', player: 'play', spectator: 'watch' } as const satisfies Record<Role, string>;

export interface Links {
  gm: string;
  player: string;
  spectator: string;
}

/** The answer to `POST /api/connect`. */
export interface Admission {
  role: Role;
  table: { id: Id; name: string; ruleset: RulesetId };
  seat: Id;
  /** The server's build, so that a page left open across an upgrade can reload. */
  build: string;
  /** None for an invite. */
  reservation?: { name: string; sessionId: string; roomId: string; processId: string };
  /** The path that leads to the table's process, in a cluster. */
  via?: string;
}

/** The answer to an intent: nothing once it is stored, or why not. */
export type Reply = (Refusal & { /** The table is moving, so send it again after rejoining. */ again?: true }) | undefined;

/** Message types are numbers, since each is sent with every action. */
export const MESSAGE = { intent: 0, entry: 1, history: 2, ping: 3 } as const;

export const MESSAGE_BYTES = 256 * 1024;
export const HISTORY_PAGE = 60;
/** For an export. */
export const LONG_HISTORY_PAGE = 1000;

/** Someone pointing at a place on the board, in squares. It is not stored. */
export interface Ping {
  x: number;
  y: number;
  name: string;
}

/** A past fight or chase. */
export interface Bout {
  kind: 'fight' | 'chase';
  /** In seconds since 1970. */
  at?: number;
}

/** The answer to `POST /api/maps`. With `needsGrid`, nothing was added: ask for the grid and send it again. */
export interface MapImported {
  needsGrid: boolean;
  scene?: Id;
  width: number;
  height: number;
  notices: string[];
}

export const MAP_BYTES = 110_000_000;
/** The pixels to a square that a tile can be asked for in. */
export const TILE_SIZES = [16, 48, 128, 256] as const;
