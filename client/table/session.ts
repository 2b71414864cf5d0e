import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Requester } from '../../shared/engine/action.ts';
import { find } from '../../shared/engine/state.ts';
import { type Admission, HISTORY_PAGE, type Ping } from '../../shared/protocol.ts';
import { rulesOf } from '../../shared/rulesets.ts';
import { type Refusal, refusalOf } from '../../shared/table/check.ts';
import type { Entry } from '../../shared/table/history.ts';
import { actionsAt, type Intent } from '../../shared/table/intents.ts';
import { turnOf } from '../../shared/table/turns.ts';
import type { View } from '../../shared/view/project.ts';
import type { LiveView } from '../../shared/view/wire-shapes.ts';
import { type Call, call } from '../net/api.ts';
import { Connection } from '../net/connection.ts';
import { notify } from './notices.ts';

export const BASE = new URL('.', location.href).href;

/** The panels are drawn only once there is a view. */
const liveView = signal() as unknown as Signal<LiveView>;
const seated = signal<Requester>({ role: 'spectator' });
const liveEntries = signal<Entry[]>([]);
/** Read from the server for an export, and not yet shown. Newest first. */
let readAhead: Entry[] = [];

/** During a replay, everyone is a spectator of what they could see then. */
export const past = signal<{ view: View; entries: Entry[] } | undefined>();
export const view = computed((): LiveView => (past.value ? { ...past.value.view, presence: liveView.value.presence } : liveView.value));
export const me = computed((): Requester => (past.value ? { role: 'spectator' } : seated.value));
/** Oldest first. */
export const entries = computed(() => past.value?.entries ?? liveEntries.value);
export const online = signal(false);
export const logBegins = signal(false);
/** The entry and the ping that have just come in, for what moves. */
export const latest = signal<Entry | undefined>();
export const pinged = signal<Ping | undefined>();
/** Just the board and the last few lines, for a stream or a TV. */
export const staged = signal(new URLSearchParams(location.search).has('stage'));

export const isGm = computed(() => me.value.role === 'gm');
/** Whether the view is the GM's, in a replay too. */
export const knowsAll = computed(() => seated.value.role === 'gm');
export const rules = computed(() => rulesOf(view.value));
export const showsOdds = computed(() => knowsAll.value || !view.value.settings.oddsHidden);

let connection: Connection;
let ownKey = '';

export const seatKey = (): string => ownKey;
export const api = <T>(path: string, options: Call = {}): Promise<T> => call<T>(BASE, path, { key: ownKey, ...options });
export const point = (x: number, y: number): void => connection.point(x, y);

export async function loadEarlier(): Promise<void> {
  // A page that is lost with the connection is asked for again on rejoining.
  const page = readAhead.length > 0 ? readAhead.splice(0, HISTORY_PAGE) : await connection.earlierEntries().catch(() => undefined);
  if (!page) return;
  batch(() => {
    logBegins.value = page.length < HISTORY_PAGE;
    liveEntries.value = [...page.reverse(), ...liveEntries.value];
  });
}

export async function wholeLog(): Promise<Entry[]> {
  for (let page = await connection.earlierEntries(true); page.length > 0; page = await connection.earlierEntries(true))
    readAhead.push(...page);
  return [...readAhead.toReversed(), ...liveEntries.value];
}

export function takeSeat(key: string, admitted: (admission: Admission) => void, shutOut: (why: string) => void): void {
  ownKey = key;
  connection = new Connection(BASE, key, {
    joined(admission) {
      const { role, seat } = admission;
      admitted(admission);
      seated.value = role === 'player' ? { role, seat } : { role: role === 'gm' ? 'gm' : 'spectator' };
      [liveEntries.value, readAhead, online.value] = [[], [], true];
      void loadEarlier();
    },
    changed: (read) => (liveView.value = read()),
    entry(entry) {
      liveEntries.value = [...liveEntries.value, entry];
      if (!past.value) latest.value = entry;
    },
    ping: (ping) => (pinged.value = ping),
    lost: () => (online.value = false),
    shutOut,
  });
}

/** Whether this table's ruleset has such an action. */
export const offers = (type: Intent['type']): boolean => actionsAt(view.value).has(type);

/** What the server would say, as far as this view can tell. */
export const whyNot = (intent: Intent): Refusal | undefined => refusalOf(view.value, me.value, intent);

/** Sends an intent, and says why if it is refused. The GM is offered to force it. */
export async function act(intent: Intent, force = false): Promise<boolean> {
  const actor = 'actor' in intent ? find(view.value.combatants, intent.actor as string) : undefined;
  const refusal = await connection.send({ intent, ...(force && { force }), ...(actor && { turn: turnOf(view.value, actor) }) });
  if (refusal) notify(refusal.refused, refusal.forceable ? { label: 'Force it', run: () => act(intent, true) } : undefined);
  return !refusal;
}
