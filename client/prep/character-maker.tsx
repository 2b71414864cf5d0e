import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { READY_MADE } from '../../shared/content/ready-made.ts';
import type { Combatant } from '../../shared/engine/combatant.ts';
import type { Gear } from '../../shared/engine/ruleset.ts';
import type { Sheet } from '../../shared/table/sheets.ts';
import { blankCombatant } from '../../shared/view/combatant.ts';
import { COLORS, Looks } from '../panels/looks.tsx';
import { Figures } from '../panels/sheet.tsx';
import { SheetField } from '../panels/sheet-editor.tsx';
import { act, isGm, rules, view } from '../table/session.ts';
import { closeDialog } from '../ui/dialog.tsx';
import { Check, Form } from '../ui/form.tsx';

const STARTS = ['Al', 'Bry', 'Cad', 'Ed', 'Fen', 'Gar', 'Hil', 'Is', 'Jor', 'Mar', 'Os', 'Ran', 'Thy', 'Wil'];
const ENDS = ['da', 'dric', 'fred', 'ken', 'mund', 'nne', 'olde', 'ra', 'wald', 'wyn'];
const STARTING_GEAR = ['dagger', 'sling', 'rations', 'torch', 'rope', 'smoke bomb'];

const anyOf = <T,>(choices: readonly T[]): T => choices[Math.floor(Math.random() * choices.length)] as T;

/** These are choices that the player could make anyway. Life, which is not, is rolled by the server. */
function randomSheet(): Sheet {
  return {
    ...{ name: anyOf(STARTS) + anyOf(ENDS), icon: anyOf(READY_MADE[view.value.table.ruleset]).icon, color: anyOf(Object.values(COLORS)) },
    ...{ weapon: anyOf(rules.value.weapons).name, armor: anyOf(['none', 'light', 'light'] as const), shield: anyOf([true, false]) },
    [anyOf(rules.value.talents)]: true,
  };
}

export function CharacterMaker(): JSX.Element {
  const sheet = useSignal<Sheet>(randomSheet());
  const change = (patch: Sheet): unknown => (sheet.value = { ...sheet.value, ...patch });
  const { items = [] } = sheet.value;
  const gear = [...rules.value.weapons, ...rules.value.gear].filter(({ name }) => STARTING_GEAR.includes(name));
  const has = ({ name }: Gear): boolean => items.some((item) => item.name === name);
  const toggle = (thing: Gear): unknown =>
    change({
      items: has(thing)
        ? items.filter((item) => item.name !== thing.name)
        : [...items, { name: thing.name, weight: thing.weight, count: 1 }],
    });
  const whole = { ...blankCombatant(rules.value), ...sheet.value, side: 'party' } as Combatant;
  return (
    <Form onSend={async () => (await act({ type: 'createCharacter', sheet: sheet.value })) && closeDialog()}>
      <div class="fields">
        {['name', 'weapon', 'armor', 'shield', ...rules.value.talents, ...(isGm.value ? ['npc'] : [])].map((field) => (
          <SheetField key={field} field={field} sheet={sheet.value} change={change} />
        ))}
      </div>
      <Looks sheet={sheet.value} change={change} />
      <fieldset>
        <legend>In the pack</legend>
        <div class="row wrap">
          {gear.map((thing) => (
            <Check key={thing.name} label={thing.name} checked={has(thing)} onChange={() => toggle(thing)} />
          ))}
        </div>
      </fieldset>
      <Figures figures={rules.value.figures(view.value, whole).slice(0, 4)} />
      <div class="row">
        <button type="submit" class="primary">
          Join the party
        </button>
        <button type="button" onClick={() => (sheet.value = randomSheet())}>
          Roll a random one
        </button>
      </div>
    </Form>
  );
}
