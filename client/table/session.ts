import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Requester } from '../../shared/engine/action.ts';
import { find } from '../../shared/engine/state.ts';
import type { Admission } from '../../shared/protocol.ts';
import { rulesOf } from '../../shared/rulesets.ts';
import { type Refusal, refusalOf } from '../../shared/table/check.ts';
import type { Entry } from '../../shared/table/history.ts';
import { actionsAt, type Intent } from '../../shared/table/intents.ts';
import { turnOf } from '../../shared/table/turns.ts';
import type { LiveView } from '../../shared/view/wire-shapes.ts';
import { type Call, call } from '../net/api.ts';
import { Connection } from '../net/connection.ts';
import { notify } from './notices.ts';

export const BASE = new URL('.', location.href).href;

/** The panels are drawn only once there is a view. */
export const view = signal() as unknown as Signal<LiveView>;
export const me = signal<Requester>({ role: 'spectator' });
export const online = signal(false);
/** Oldest first. */
export const entries = signal<Entry[]>([]);
export const logBegins = signal(false);
/** The entry that has just come in, for what moves or sounds. */
export const latest = signal<Entry | undefined>();

export const isGm = computed(() => me.value.role === 'gm');
export const rules = computed(() => rulesOf(view.value));

let connection: Connection;
let ownKey = '';

export const seatKey = (): string => ownKey;
export const api = <T>(path: string, options: Call = {}): Promise<T> => call<T>(BASE, path, { key: ownKey, ...options });

export async function loadEarlier(): Promise<void> {
  // A page that is lost with the connection is asked for again on rejoining.
  const page = await connection.earlierEntries().catch(() => undefined);
  if (!page) return;
  batch(() => {
    entries.value = [...page.reverse(), ...entries.value];
    logBegins.value = page.length === 0 || (page[0]?.n ?? 0) <= 1;
  });
}

export function takeSeat(key: string, admitted: (admission: Admission) => void, shutOut: (why: string) => void): void {
  ownKey = key;
  connection = new Connection(BASE, key, {
    joined(admission) {
      const { role, seat } = admission;
      admitted(admission);
      me.value = role === 'player' ? { role, seat } : { role: role === 'gm' ? 'gm' : 'spectator' };
      [entries.value, online.value] = [[], true];
      void loadEarlier();
    },
    changed: (read) => (view.value = read()),
    entry(entry) {
      entries.value = [...entries.value, entry];
      latest.value = entry;
    },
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
