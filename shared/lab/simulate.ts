import type { Action } from '../engine/action.ts';
import type { Fields } from '../engine/change.ts';
import type { Combatant, Side } from '../engine/combatant.ts';
import { type Chance, Play } from '../engine/play.ts';
import { sceneSchema } from '../engine/scenery.ts';
import { everyone, forgetRoster, isEmpty, NO_CHASE, NO_FIGHT, type Singles, type TableState } from '../engine/state.ts';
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

/** Much of a patch changes nothing, and reading a field costs less than writing it. */
function overwrite(record: Fields, patch: Fields): void {
  for (const field in patch) {
    const value = patch[field];
    if (value !== undefined && value !== record[field]) record[field] = value;
  }
}

/** Play that nobody will read or take back, so it keeps no journal. */
class Rehearsal extends Play {
  override update(combatant: Combatant, patch: Partial<Combatant>): void {
    overwrite(combatant, patch);
  }

  override set<Part extends keyof Singles>(part: Part, patch: Partial<Singles[Part]>): void {
    overwrite(this.state[part], patch);
  }

  override tell(): void {}
}

function nextIntent(state: TableState): ParsedIntent {
  return isEmpty(state.prompts) ? plainDeed(state) : ({ type: 'answerAll', prompts: Object.keys(state.prompts) } as ParsedIntent);
}

/** A copy of a table to fight in: abstract, with nobody hidden and every reaction taken. */
export class Arena {
  private readonly state: TableState;
  private readonly entrants: Combatant[];

  constructor(
    table: TableState,
    members: readonly Combatant[],
    private readonly chance: Chance,
  ) {
    const entering = { scene: ARENA.id, hidden: false, unseen: false, track: '', reactions: 'always', moved: 0 } as const;
    this.entrants = members.map((member) => ({ ...member, ...entering, engaged: [] }));
    this.state = { ...table, table: { ...table.table, scene: ARENA.id }, scenes: { arena: ARENA }, combatants: {} };
  }

  /** One fight by the real rules and plain tactics. */
  playOut(): Outcome {
    const state = this.clear();
    const actionsByType = actionsAt(state);
    const play = new Rehearsal(state, this.chance);
    const fighters = everyone(state);
    beginFight(play, fighters, OPENING);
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

  private clear(): TableState {
    const { state } = this;
    for (const entrant of this.entrants) state.combatants[entrant.id] = { ...entrant };
    forgetRoster(state);
    state.fight = { ...NO_FIGHT };
    state.chase = { ...NO_CHASE };
    state.prompts = {};
    return state;
  }
}
