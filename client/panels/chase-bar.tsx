import type { JSX } from 'preact';
import { chanceToGain } from '../../shared/chase/race.ts';
import { packOn, runaways } from '../../shared/chase/track.ts';
import type { Prompt } from '../../shared/engine/state.ts';
import { belongingsOf, without } from '../../shared/table/belongings.ts';
import { ableToStrike, CHASE_PROMPTS, smokeBombOf } from '../../shared/table/chase-prompts.ts';
import type { Intent } from '../../shared/table/intents.ts';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import { controls, named, selection } from '../table/focus.ts';
import { isGm, rules, showsOdds, view, whyNot } from '../table/session.ts';
import { isMineToAnswer } from '../table/status.ts';
import { gainInWords } from '../table/track-picture.ts';
import { percent, someOf } from '../text/line.tsx';
import { Icon, Portrait } from '../ui/icon.tsx';
import { Do } from './do.tsx';

interface Asked {
  prompt: Prompt;
  one: SeenCombatant;
  /** Whether its first choice is the bar's main button. */
  leads: boolean;
}

const ALL: Record<string, string> = {
  flee: 'All run',
  pick: 'All give chase',
  run: 'Roll for all',
  pursue: 'Roll for all',
  pounce: 'All attack',
};

const answer = ({ id }: Prompt, choice: string, target?: string): Intent => ({ type: 'answer', prompt: id, choice, target });

/** Each thing whose loss would change the die, and what it would make of the chance. */
function Lightening({ one }: { one: SeenCombatant }): JSX.Element[] {
  const helpful = belongingsOf(view.value, one).flatMap((thing) => {
    const lighter = { ...one, ...without(one, thing) };
    return rules.value.speed(lighter) > rules.value.speed(one) ? [{ thing, lighter }] : [];
  });
  const packFirst = helpful.toSorted(
    (a, b) => Number(b.thing.place === 'pack') - Number(a.thing.place === 'pack') || b.thing.weight - a.thing.weight,
  );
  return packFirst.slice(0, 2).map(({ thing, lighter }) => (
    <Do key={`${thing.place} ${thing.name}`} intent={{ type: 'drop', actor: one.id, item: thing.name, from: thing.place }}>
      <Icon of="loot" />
      Drop {someOf(thing.name, thing.count)}: d{rules.value.speed(lighter)}
      {showsOdds.value && `, ${percent(chanceToGain(rules.value, view.value, lighter))}`}
    </Do>
  ));
}

function Choices({ prompt, one, leads }: Asked): JSX.Element {
  const main = { class: leads ? 'primary' : undefined, shortcut: leads ? 'Y' : undefined };
  const die = rules.value.speed(one);
  const button = (label: string, choice: string, target?: string, first = false): JSX.Element => (
    <Do key={`${choice} ${target}`} intent={answer(prompt, choice, target)} {...(first && main)}>
      {label}
    </Do>
  );
  const other = named(prompt.other);
  if (prompt.type === 'flee') return <>{[button('Run too', 'run', undefined, true), button('Stay', 'stay')]}</>;
  if (prompt.type === 'pursue') return button(`Roll d${die}`, 'roll', undefined, true);
  if (prompt.type === 'pounce' && other) {
    const strikers = ableToStrike(view.value, other).map(({ id, name }) =>
      button(`${name} attacks ${other.name}`, 'attack', id, id === one.id),
    );
    return <>{[...strikers, button('Hold back', 'hold')]}</>;
  }
  if (prompt.type === 'pick') {
    const quarries = runaways(view.value);
    return (
      <>
        {quarries.map(({ id, name }) => button(`Chase ${name}`, 'chase', id, id === prompt.other))}
        {quarries.map(({ id, name }) => !whyNot(answer(prompt, 'shoot', id)) && button(`Shoot at ${name}`, 'shoot', id))}
        {button('Give up', 'giveUp')}
      </>
    );
  }
  const chased = packOn(view.value, one).length > 0;
  return (
    <>
      {button(die === 0 ? 'Stand fast' : chased ? `Roll d${die}` : 'Run on', 'roll', undefined, true)}
      <Lightening one={one} />
      {smokeBombOf(view.value, one) && button('Smoke bomb', 'smoke')}
      {button('Turn and fight', 'turn')}
    </>
  );
}

export function ChaseBar(): JSX.Element {
  const owed = Object.values(view.value.prompts).flatMap((prompt) => {
    const one = named(prompt.who);
    return one && prompt.type in CHASE_PROMPTS && controls(one) ? [{ prompt, one }] : [];
  });
  const mine = owed.filter(({ prompt }) => isMineToAnswer(prompt));
  const asked = owed.find(({ one }) => selection.value.includes(one)) ?? mine[0];
  const all = (some: typeof owed): Intent => ({ type: 'answerAll', prompts: some.map(({ prompt }) => prompt.id) });
  const mob = isGm.value && mine.length > 1;
  const [, , load, speed] = asked ? rules.value.figures(view.value, asked.one) : [];
  return (
    <section class="action-bar" aria-label="Actions">
      {asked ? (
        <div class="doer">
          <Portrait of={asked.one} />
          <p>
            <b>{asked.one.name}</b>
            {asked.prompt.type === 'run' && showsOdds.value && ` · ${gainInWords(asked.one)}`}
            <br />
            <span class="dim">
              load {load?.value} · speed {speed?.value}
            </span>
          </p>
        </div>
      ) : (
        <p class="dim">The dice are rolled together, once everyone is ready.</p>
      )}
      <div class="deeds">
        {mob && (
          <Do class="primary" shortcut="Y" intent={all(mine)}>
            {ALL[mine[0]?.prompt.type ?? '']}
          </Do>
        )}
        {asked && <Choices {...asked} leads={!mob} />}
        {isGm.value && owed.length > mine.length && <Do intent={all(owed)}>Answer for everyone</Do>}
      </div>
    </section>
  );
}
