import { apply, type Change, dropStaleCaches, type Fields, inverse } from './change.ts';
import type { Combatant } from './combatant.ts';
import type { Dice } from './dice.ts';
import type { Audience, CommonEvent, Happening, Told, Who } from './events.ts';
import type { Id } from './fields.ts';
import { find, isSeen, type Question, type Records, type Singles, type TableState } from './state.ts';
import type { Step } from './step.ts';

/** What the rules cannot make for themselves. */
export interface Chance {
  dice: Dice;
  /** Live ids are random, since gaps in a count would give hidden things away. */
  newId(): Id;
}

/** One action in the making. Rules change the state only through this, so it can say what changed and take it all back. */
export class Play<C extends Combatant = Combatant> {
  readonly changes: Change[] = [];
  readonly told: Told[] = [];
  /** What is still to do, last first. */
  readonly steps: Step[] = [];
  readonly dice: Dice;
  readonly newId: () => Id;

  constructor(
    readonly state: TableState<C>,
    chance: Chance,
  ) {
    this.dice = chance.dice;
    this.newId = chance.newId;
  }

  update(combatant: C, patch: Partial<C>): void {
    this.assign('combatants', combatant.id, combatant, patch);
  }

  set<Part extends keyof Singles>(part: Part, patch: Partial<Singles[Part]>): void {
    this.assign(part, undefined, this.state[part], patch);
  }

  edit<Part extends keyof Records>(part: Part, record: Records<C>[Part], patch: Partial<Records<C>[Part]>): void {
    this.assign(part, record.id, record, patch);
  }

  /** Returns the record as the state now holds it. */
  add<Part extends keyof Records>(part: Part, record: Records<C>[Part]): Records<C>[Part] {
    this.change({ part, id: record.id, to: record as Fields });
    return this.state[part][record.id] as Records<C>[Part];
  }

  remove(part: keyof Records, id: Id): void {
    this.change({ part, id, from: this.state[part][id] as Fields });
  }

  tell<E extends Happening = CommonEvent>(event: NoInfer<E>, only?: Audience): void {
    const secret = this.isUnseen(event.who) || this.isUnseen(event.target);
    if (!secret) this.told.push(only ? { event, only } : { event });
    else if (only !== 'table') this.told.push({ event, only: 'gm' });
  }

  /** Only to some seats, or to the GM. */
  whisper<E extends Happening>(event: NoInfer<E>, to: Id[]): void {
    this.told.push({ event, to });
  }

  /** Puts steps in front of whatever else is left to do. */
  next(...steps: Step[]): void {
    for (let at = steps.length - 1; at >= 0; at--) this.steps.push(steps[at] as Step);
  }

  /** Opens a prompt, which takes the rest of the action with it. */
  ask(question: Pick<Question, 'type' | 'who'> & Partial<Question>): void {
    const { type, who, other = '', kind = '', momentum = false, damage = 0, condition = '' } = question;
    this.add('prompts', { id: this.newId(), type, who, other, kind, momentum, damage, condition, steps: this.steps.splice(0) });
  }

  /** Makes a stored change again, noting what it replaces now. */
  repeat({ part, id, from, to }: Change): void {
    const holder = this.state[part] as Record<Id, object>;
    const record = id === undefined ? holder : find(holder, id);
    if (!record) {
      if (to && !from) this.change({ part, id, to });
    } else if (to) this.assign(part, id, record, to);
    else this.change({ part, id, from: { ...record } });
  }

  rollBack(): void {
    for (const change of inverse(this.changes.splice(0))) apply(this.state, change);
  }

  private isUnseen(someone: Who | undefined): boolean {
    const combatant = someone && find(this.state.combatants, someone.id);
    return combatant !== undefined && !isSeen(this.state, combatant);
  }

  private change(change: Change): void {
    apply(this.state, change);
    this.changes.push(change);
  }

  private assign(part: Change['part'], id: Id | undefined, record: object, patch: object): void {
    const current = record as Fields;
    let change: Required<Pick<Change, 'from' | 'to'>> | undefined;
    for (const field in patch) {
      const value = (patch as Fields)[field];
      if (value === undefined || value === current[field]) continue;
      change ??= { from: {}, to: {} };
      change.from[field] = current[field];
      change.to[field] = value;
      current[field] = value;
    }
    if (!change) return;
    const made = { part, id, from: change.from, to: change.to };
    this.changes.push(made);
    dropStaleCaches(this.state, made);
  }
}
