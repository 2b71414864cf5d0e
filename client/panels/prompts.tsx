import type { ComponentChildren, JSX } from 'preact';
import { REACTION_HABITS } from '../../shared/engine/combatant.ts';
import type { Prompt } from '../../shared/engine/state.ts';
import { CHASE_PROMPTS } from '../../shared/table/chase-prompts.ts';
import { saveNeeds } from '../../shared/trow/save-dice.ts';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import { controls, named } from '../table/focus.ts';
import { act, isGm, rules, view } from '../table/session.ts';
import { isMineToAnswer } from '../table/status.ts';
import { Do } from './do.tsx';
import { PromptOdds } from './odds-card.tsx';

interface Question {
  title: string;
  text: string;
  cost?: string;
  choices: [choice: string, label: string][];
}

const KEEP: [string, string] = ['decline', 'Keep my turn'];

/** By a reaction's name, or else by the prompt's type. */
const QUESTIONS: Record<string, (asked: string, other: string, prompt: Prompt) => Question> = {
  counterattack: (asked, other) => ({
    title: 'Strike first?',
    text: `${other} comes at ${asked}, whose weapon is longer.`,
    cost: 'spends a turn this round',
    choices: [['take', 'Counterattack'], KEEP],
  }),
  spear: (asked, other) => ({
    title: 'Strike first?',
    text: `${other} comes at ${asked}, whose spear is ready.`,
    cost: 'spends the next turn',
    choices: [['take', 'Strike first'], KEEP],
  }),
  'readied shot': (asked, other) => ({
    title: 'Loose an arrow?',
    text: `${other} advances in sight of ${asked}.`,
    cost: 'spends the next turn',
    choices: [['take', 'Shoot'], KEEP],
  }),
  save: (asked, _other, { kind }) => ({
    title: `Save against ${kind}`,
    text: `${asked} needs a ${saveNeeds(kind) === 6 ? '6' : '5 or 6'} on any die.`,
    choices: [['roll', 'Roll the save']],
  }),
  deathSave: (asked) => ({
    title: 'Save against death',
    text: `${asked} is at 0 HD. On the highest die, 1 to 3 is death, 4 unconscious, 5 wounded, and 6 unharmed.`,
    choices: [['roll', 'Roll the save']],
  }),
};

export function Habit({ of, label }: { of: SeenCombatant; label: ComponentChildren }): JSX.Element {
  return (
    <p class="habit dim">
      {label}
      {REACTION_HABITS.map((habit) => (
        <button
          key={habit}
          type="button"
          class="quiet"
          aria-pressed={of.reactions === habit}
          onClick={() => act({ type: 'setReactions', target: of.id, habit })}
        >
          {habit}
        </button>
      ))}
    </p>
  );
}

function Card({ prompt, asked }: { prompt: Prompt; asked: SeenCombatant }): JSX.Element | null {
  const reaction = prompt.type === 'reaction';
  const question = QUESTIONS[reaction ? prompt.kind : prompt.type]?.(asked.name, named(prompt.other)?.name ?? 'Someone', prompt);
  if (!question) return null;
  const mine = isMineToAnswer(prompt);
  const buttons = question.choices.map(([choice, label], index) => (
    <Do
      key={choice}
      class={index === 0 && mine ? 'primary' : undefined}
      shortcut={'YN'[index]}
      intent={{ type: 'answer', prompt: prompt.id, choice }}
    >
      {label}
    </Do>
  ));
  if (!mine) {
    return (
      <section class="prompt row" aria-label={question.title}>
        <p class="dim">
          {view.value.seats[asked.owner]?.name} is deciding for {asked.name}. You may answer:
        </p>
        {buttons}
      </section>
    );
  }
  const [attack] = rules.value.figures(view.value, asked);
  return (
    <section class="prompt" aria-label={question.title}>
      <h2>{question.title}</h2>
      <p>{question.text}</p>
      {question.cost && (
        <p class="dim">
          {rules.value.weaponOf(asked).name}, {attack.value} · {question.cost}
        </p>
      )}
      <PromptOdds prompt={prompt} />
      <div class="row answers">{buttons}</div>
      {reaction && <Habit of={asked} label="Next time:" />}
    </section>
  );
}

export function Prompts(): JSX.Element {
  const open = Object.values(view.value.prompts).flatMap((prompt) => {
    const asked = named(prompt.who);
    return asked && controls(asked) && !(prompt.type in CHASE_PROMPTS) ? [{ prompt, asked }] : [];
  });
  const mineFirst = open.toSorted((first, second) => Number(isMineToAnswer(second.prompt)) - Number(isMineToAnswer(first.prompt)));
  return (
    <section class="prompts" aria-label="Prompts" aria-live="assertive">
      {isGm.value && open.length > 1 && (
        <div class="prompt row">
          <p>{open.length} answers are owed.</p>
          <Do intent={{ type: 'answerAll', prompts: open.map(({ prompt }) => prompt.id) }}>Roll for everyone</Do>
        </div>
      )}
      {mineFirst.slice(0, 3).map(({ prompt, asked }) => (
        <Card key={prompt.id} prompt={prompt} asked={asked} />
      ))}
    </section>
  );
}
