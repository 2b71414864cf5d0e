import type { Action } from '../engine/action.ts';
import type { Combatant, Side } from '../engine/combatant.ts';
import { type Chance, Play } from '../engine/play.ts';
import { sceneSchema } from '../engine/scenery.ts';
import { everyone, isEmpty, NO_CHASE, NO_FIGHT, type Singles, type TableState } from '../engine/state.ts';
import type { ParsedIntent } from '../table/check.ts';
import { perform, settle } from '../table/decide.ts';
import { beginFight } from '../table/fight.ts';
import { actionsAt } from '../table/intents.ts';
import { plainDeed } from './plain-tactics.ts';

const MOST_ROUNDS = 100;
const OPENING = { stealth: false, dark: false, modifier: 0, partyMaySurprise: true, foesMaySurprise: true };
const ARENA = sceneSchema.parse({ id: 'arena', name: 'Arena', kind: 'abstract', width: 4, height: 4 });
const GM = { role: 'gm' } as const;

export interface Outcome {
  winner?: Side;
  /** Who acted first, by surprise or by initiative. */
  opener: Side;
  rounds: number;
  actions: number;
  /** Everyone as the fight left them. */
  fighters: readonly Combatant[];
}

/** Play that nobody will read or take back, so it keeps no journal. */
class Rehearsal extends Play {
  override update(combatant: Combatant, patch: Partial<Combatant>): void {
    Object.assign(combatant, patch);
  }

  override set<Part extends keyof Singles>(part: Part, patch: Partial<Singles[Part]>): void {
    Object.assign(this.state[part], patch);
  }

  override tell(): void {}
}

/** A copy to fight in: abstract, with nobody hidden and every reaction taken. */
function arena(state: TableState, members: readonly Combatant[]): TableState {
  const combatants: TableState['combatants'] = {};
  for (const member of members) {
    combatants[member.id] = {
      ...member,
      scene: ARENA.id,
      hidden: false,
      unseen: false,
      track: '',
      reactions: 'always',
      engaged: [],
      moved: 0,
    };
  }
  return {
    ...state,
    table: { ...state.table, scene: ARENA.id },
    fight: { ...NO_FIGHT },
    chase: { ...NO_CHASE },
    scenes: { arena: ARENA },
    combatants,
    prompts: {},
  };
}

function nextIntent(state: TableState): ParsedIntent {
  return isEmpty(state.prompts) ? plainDeed(state) : ({ type: 'answerAll', prompts: Object.keys(state.prompts) } as ParsedIntent);
}

/** One fight by the real rules and plain tactics. */
export function playOut(table: TableState, members: readonly Combatant[], chance: Chance): Outcome {
  const state = arena(table, members);
  const actionsByType = actionsAt(state);
  const play = new Rehearsal(state, chance);
  const fighters = everyone(state);
  beginFight(play, [...fighters], OPENING);
  settle(play);
  const opener = state.fight.side;
  let [rounds, actions] = [0, 0];
  while (state.fight.on && state.fight.round <= MOST_ROUNDS) {
    rounds = state.fight.round;
    const intent = nextIntent(state);
    perform(play, GM, { action: actionsByType.get(intent.type) as Action, intent });
    actions++;
  }
  return { winner: state.fight.on ? undefined : fighters.find((one) => !one.down)?.side, opener, rounds, actions, fighters };
}
