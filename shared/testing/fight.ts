import type { Requester } from '../engine/action.ts';
import type { Combatant, Side } from '../engine/combatant.ts';
import type { Audience } from '../engine/events.ts';
import type { Scene } from '../engine/scenery.ts';
import { everyone, find, type Prompt, type RulesetId, type Settings, type TableState } from '../engine/state.ts';
import { readEncounter } from '../formats/encounter.ts';
import type { MinimalCombatant } from '../minimal/sheet.ts';
import type { Refusal } from '../table/check.ts';
import type { GameEvent } from '../table/events.ts';
import { type Commit, entryFor } from '../table/history.ts';
import type { Intent } from '../table/intents.ts';
import type { TrowCombatant } from '../trow/sheet.ts';
import type { SeenCombatant } from '../view/combatant.ts';
import { type View, viewFor } from '../view/project.ts';
import { Keeper } from './keeper.ts';
import { scriptedDice } from './scripted.ts';

/** A member as an encounter file has it. */
export type Entrant = { name: string } & Record<string, unknown>;

export interface Setup {
  party?: Entrant[];
  foes?: Entrant[];
  /** Gridded if anyone has an `at`, and abstract if not, unless this says otherwise. */
  scene?: 'gridded' | 'abstract';
  width?: number;
  height?: number;
  /** Rows of signs, as an encounter file has them. With walls, the fog is on unless `fog` says otherwise. */
  map?: string[];
  fog?: Scene['fog'];
  settings?: Partial<Settings>;
}

export interface FightSetup extends Setup {
  /** Who has the initiative. The party, unless this says otherwise. */
  first?: Side;
  /** Whether that side surprises the other. */
  surprise?: boolean;
}

export interface Options {
  /** Every die that the action rolls, in order. One missing or left over fails the test. */
  rolls?: number[];
  force?: boolean;
  turn?: string;
}

type Names = string | string[];
type EventOf<Type extends GameEvent['type'], Event = GameEvent> = Event extends { type: infer Its }
  ? Type extends Its
    ? Event
    : never
  : never;

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.refused);
  }
}

/** A table played through the real `decide`, by name. It acts as the GM, and a refusal is thrown. */
export class TestTable<C extends Combatant = Combatant> {
  constructor(
    readonly keeper: Keeper,
    readonly by: Requester = { role: 'gm' },
  ) {}

  /** The same table for a player, who is seated and given these characters. */
  player(name: string, ...characters: string[]): TestTable<C> {
    const player = new TestTable<C>(this.keeper, { role: 'player', seat: name });
    if (!find(this.state.seats, name)) player.send({ type: 'sit', name });
    for (const target of characters) this.send({ type: 'assign', target, seat: name });
    return player;
  }

  spectator(): TestTable<C> {
    return new TestTable<C>(this.keeper, { role: 'spectator' });
  }

  /** `actor`, `target` and `targets` may be names. */
  send(intent: Intent, { rolls = [], force, turn }: Options = {}): this {
    const idOf = (name: string): string => this.everyone.find((one) => one.name === name)?.id ?? name;
    const { actor, target, targets } = intent as { actor?: string; target?: string; targets?: string[] };
    const ids = {
      ...(actor && { actor: idOf(actor) }),
      ...(target && { target: idOf(target) }),
      ...(targets && { targets: targets.map(idOf) }),
    };
    const script = [...rolls];
    this.accept(this.keeper.submit(this.by, { intent: { ...intent, ...ids }, force, turn }, scriptedDice(script)));
    if (script.length > 0) throw new Error(`The script has rolls left over: ${script.join(', ')}`);
    return this;
  }

  /** A deed that needs nothing but its actor, such as `parry` or `reload`. */
  act(type: Intent['type'], actor: string, options?: Options): this {
    return this.send({ type, actor } as Intent, options);
  }

  attack(actor: string, target: string, options: Options & { throw?: boolean } = {}): this {
    return this.send({ type: 'attack', actor, target, throw: options.throw }, options);
  }

  move(actor: string, [x, y]: [number, number], options?: Options): this {
    return this.send({ type: 'move', actor, to: { x, y } }, options);
  }

  pass(...actors: string[]): this {
    for (const actor of actors) this.act('pass', actor);
    return this;
  }

  /** Answers the only open prompt, or the one put to `who`. */
  answer(choice: string, options: Options & { who?: string; target?: string } = {}): this {
    return this.send({ type: 'answer', prompt: this.prompt(options.who).id, choice, target: options.target }, options);
  }

  /** Gives every open prompt its first choice. */
  answerAll(...rolls: number[]): this {
    return this.send({ type: 'answerAll', prompts: Object.keys(this.state.prompts) }, { rolls });
  }

  edit(names: Names, patch: Partial<C>, options?: Options): this {
    return this.send({ type: 'edit', targets: [names].flat(), patch }, options);
  }

  harm(names: Names, damage: number, options?: Options): this {
    return this.send({ type: 'harm', targets: [names].flat(), damage }, options);
  }

  add(side: Side, entrant: Entrant): this {
    return this.send({ type: 'add', members: readEncounter({ ruleset: this.state.table.ruleset, [side]: [entrant] }).members });
  }

  remove(...targets: string[]): this {
    return this.send({ type: 'remove', targets });
  }

  async undo(): Promise<void> {
    this.accept(await this.keeper.takeBack('undo'));
  }

  async redo(): Promise<void> {
    this.accept(await this.keeper.takeBack('redo'));
  }

  get state(): TableState<C> {
    return this.keeper.state as TableState<C>;
  }

  get everyone(): readonly C[] {
    return everyone(this.state);
  }

  get(name: string): C {
    const one = this.everyone.find((candidate) => candidate.name === name);
    if (!one) throw new Error(`Nobody is called ${name}`);
    return one;
  }

  at(name: string): [number, number] {
    return [this.get(name).x, this.get(name).y];
  }

  life(): Record<string, number> {
    return Object.fromEntries(this.everyone.map((one) => [one.name, one.life]));
  }

  /** Such as "round 1, party", or "no fight". Round 0 is a surprise. */
  turn(): string {
    const { on, round, side } = this.state.fight;
    return on ? `round ${round}, ${side}` : 'no fight';
  }

  /** Such as "Odo: counterattack", for each open prompt. */
  asked(): string[] {
    return Object.values(this.state.prompts).map(({ who, kind, type }) => `${find(this.state.combatants, who)?.name}: ${kind || type}`);
  }

  prompt(who?: string): Prompt {
    const open = Object.values(this.state.prompts).filter((prompt) => !who || prompt.who === this.get(who).id);
    if (!open[0] || (!who && open.length > 1)) throw new Error(`Expected one prompt, but found [${this.asked().join(', ')}]`);
    return open[0];
  }

  /** What the last commit told an audience. */
  events(audience: Audience = 'gm'): GameEvent[] {
    return entryFor(this.keeper.commits.at(-1) as Commit, audience)?.events ?? [];
  }

  /** The types of those events. */
  told(audience: Audience = 'gm'): string[] {
    return this.events(audience).map((event) => event.type);
  }

  /** The first of them with this type. */
  event<Type extends GameEvent['type']>(type: Type, audience: Audience = 'gm'): EventOf<Type> {
    const event = this.events(audience).find((candidate) => candidate.type === type);
    if (!event) throw new Error(`No "${type}" among [${this.told(audience).join(', ')}]`);
    return event as EventOf<Type>;
  }

  /** What players and spectators are sent. */
  view(): View {
    return viewFor('table', this.state);
  }

  seen(name: string): (C & SeenCombatant) | undefined {
    return this.view().combatants[this.get(name).id] as (C & SeenCombatant) | undefined;
  }

  private accept(outcome: Commit | Refusal): void {
    if ('refused' in outcome) throw new Refused(outcome);
  }
}

function tableOf<C extends Combatant>(ruleset: RulesetId, { party = [], foes = [], scene, settings, ...board }: Setup): TestTable<C> {
  const kind = scene ?? ([...party, ...foes].some((member) => member.at) ? 'gridded' : 'abstract');
  const table = new TestTable<C>(new Keeper(readEncounter({ ruleset, scene: kind, ...board, party, foes })));
  return settings ? table.send({ type: 'changeSettings', patch: settings }) : table;
}

/** With no fight on. */
export const minimalTable = (setup: Setup): TestTable<MinimalCombatant> => tableOf('minimal', setup);
export const trowTable = (setup: Setup): TestTable<TrowCombatant> => tableOf('trow', setup);

export function minimalFight({ first = 'party', surprise = false, ...setup }: FightSetup): TestTable<MinimalCombatant> {
  const face = surprise ? { party: 1, foes: 6 } : { party: 3, foes: 4 };
  return minimalTable(setup).send({ type: 'startFight' }, { rolls: [face[first]] });
}

/** Initiative goes by HD, so one of the side that is to go first is made a giant until it has been settled. */
export function trowFight({ first = 'party', surprise = false, ...setup }: FightSetup): TestTable<TrowCombatant> {
  const table = trowTable(setup);
  if (surprise) return table.send({ type: 'startFight' }, { rolls: first === 'party' ? [5, 1] : [1, 5] });
  const { id, maxLife } = table.everyone.find((one) => one.side === first) as TrowCombatant;
  return table
    .edit(id, { maxLife: 999 })
    .send({ type: 'startFight' }, { rolls: [1, 1] })
    .edit(id, { maxLife });
}
