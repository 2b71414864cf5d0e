import type { Requester } from '../engine/action.ts';
import { apply } from '../engine/change.ts';
import type { Dice } from '../engine/dice.ts';
import type { Audience } from '../engine/events.ts';
import { type Chance, Play } from '../engine/play.ts';
import type { TableState } from '../engine/state.ts';
import { type Refusal, type Request, refuse } from '../table/check.ts';
import { decide } from '../table/decide.ts';
import { type Commit, type Entry, entryFor, type Head, NO_HISTORY, record, takeBack, topOf } from '../table/history.ts';
import { blankState, type Encounter, openTable } from '../table/new-table.ts';
import { scriptedDice } from './scripted.ts';

/** As it would come back from a store or off the wire. */
export const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** A table and its history, kept in memory the way that the server keeps them in its store. */
export class Keeper {
  state: TableState;
  head: Head = NO_HISTORY;
  readonly commits: Commit[] = [];
  private ids = 0;

  constructor(encounter: Encounter) {
    const play = openTable(encounter, this.chance(scriptedDice([])));
    this.state = play.state;
    this.keep(record(this.head, { play, lasting: true }));
  }

  submit(by: Requester, request: Request, dice: Dice): Commit | Refusal {
    const decision = decide(this.state, by, request, this.chance(dice));
    return 'refused' in decision ? decision : this.keep(record(this.head, decision));
  }

  async takeBack(stack: 'undo' | 'redo'): Promise<Commit | Refusal> {
    const commits = await topOf(this.head, stack, async (seq) => this.commits[seq - 1] as Commit);
    if (commits.length === 0) return refuse(`There is nothing to ${stack}.`);
    return this.keep(takeBack(new Play(this.state, this.chance(scriptedDice([]))), this.head, stack, commits));
  }

  log(audience: Audience): Entry[] {
    return this.commits.flatMap((commit) => entryFor(commit, audience) ?? []);
  }

  /** The state that a restart would rebuild from the commits alone. */
  folded(): TableState {
    const state = blankState();
    for (const { changes } of throughJson(this.commits)) for (const change of changes) apply(state, change);
    return state;
  }

  /** No id is part of another, or of any word, so that a search for one finds only itself. */
  private chance(dice: Dice): Chance {
    return { dice, newId: () => `<${++this.ids}>` };
  }

  private keep(commit: Commit): Commit {
    const stored = throughJson(commit);
    this.commits.push(stored);
    this.head = stored.head;
    return stored;
  }
}
