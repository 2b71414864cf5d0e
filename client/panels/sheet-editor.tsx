import type { JSX } from 'preact';
import * as z from 'zod';
import type { Sheet } from '../../shared/table/sheets.ts';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import { act, rules } from '../table/session.ts';
import { capital, labelOf } from '../text/labels.ts';
import { Check, inputOf, type Option, Select } from '../ui/form.tsx';
import { LiveField } from '../ui/live-field.tsx';
import { Looks } from './looks.tsx';

const BASICS = ['name', 'life', 'maxLife', 'weapon', 'armor', 'conditions', 'shield', 'shieldBroken', 'lifeShown', 'down'];
const SECRETS = ['notes', 'morale', 'disposition', 'whenLow', 'whenMiddling', 'whenHigh'];
const TEMPLATE = ['name', 'maxLife', 'side', 'weapon', 'armor', 'size', 'speed', 'coins', 'shield', 'creature', 'npc'];
const TOKEN = ['side', 'size', 'speed', 'coins', 'turnsLeft', 'moved', 'x', 'y', 'npc', 'creature', 'swapped'];
const PROSE = ['notes', 'whenLow', 'whenMiddling', 'whenHigh'];
const NOT_EDITED = ['holding', 'heldBy'];

function optionsOf(field: string, type: z.ZodType): Option[] | undefined {
  if (field === 'weapon') return [['', 'none'], ...rules.value.weapons.map((weapon) => weapon.name)];
  if (type instanceof z.ZodEnum) return type.options.map((option) => [`${option}`, `${option || 'not rolled'}`]);
  return type instanceof z.ZodLiteral ? [...type.values].map((faces) => [`${faces}`, faces ? `d${faces}` : 'by load']) : undefined;
}

/** A control for any field of a sheet, chosen by the field's type. */
export function SheetField({ field, sheet, change }: { field: string; sheet: Sheet; change(patch: Sheet): unknown }): JSX.Element {
  const declared = rules.value.combatant.shape[field] as z.ZodType;
  const type = declared instanceof z.ZodDefault ? (declared.unwrap() as z.ZodType) : declared;
  const value = sheet[field] ?? declared.safeParse(undefined).data ?? '';
  const label = capital(labelOf(field, rules.value.lifeUnit));
  const set = (to: unknown): unknown => change({ [field]: to });
  const options = optionsOf(field, type);
  if (type instanceof z.ZodBoolean) return <Check label={label} checked={value} onChange={(event: Event) => set(inputOf(event).checked)} />;
  if (options) {
    const read = (text: string): unknown => (typeof value === 'number' ? Number(text) : text);
    return <Select label={label} options={options} value={`${value}`} onChange={(event: Event) => set(read(inputOf(event).value))} />;
  }
  if (type instanceof z.ZodNumber) {
    return (
      <LiveField
        label={label}
        type="number"
        min={type.minValue}
        max={type.maxValue}
        value={`${value}`}
        commit={(text) => text && set(Number(text))}
      />
    );
  }
  if (Array.isArray(value)) {
    const words = (text: string): string[] => text.split(',').flatMap((word) => word.trim() || []);
    return <LiveField wide label={label} placeholder="on fire, blinded" value={value.join(', ')} commit={(text) => set(words(text))} />;
  }
  return (
    <LiveField
      wide
      label={label}
      prose={PROSE.includes(field)}
      maxLength={(type as z.ZodString).maxLength}
      value={`${value}`}
      commit={set}
    />
  );
}

/** Every field that the GM may set. A template has none of what happens in play. */
export function SheetFields({ sheet, change, template }: { sheet: Sheet; change(patch: Sheet): unknown; template?: boolean }): JSX.Element {
  const own = rules.value.ownFields.filter((field) => !NOT_EDITED.includes(field));
  const groups = template
    ? { Basics: TEMPLATE, [rules.value.name]: rules.value.traits, 'Only for you': SECRETS }
    : { Basics: BASICS, [rules.value.name]: own, 'Only for you': SECRETS, Token: TOKEN };
  return (
    <>
      <Looks sheet={sheet} change={change} />
      {Object.entries(groups).map(([title, fields], index) => (
        <details key={title} open={index === 0}>
          <summary>{title}</summary>
          <div class="fields">
            {fields.map((field) => (
              <SheetField key={field} field={field} sheet={sheet} change={change} />
            ))}
          </div>
        </details>
      ))}
    </>
  );
}

export function SheetEditor({ one, group }: { one: SeenCombatant; group: SeenCombatant[] }): JSX.Element {
  // A name and a place belong to one token.
  const targetsOf = (patch: Sheet): string[] => (['name', 'x', 'y'].some((field) => field in patch) ? [one] : group).map(({ id }) => id);
  return <SheetFields sheet={one} change={(patch) => act({ type: 'edit', targets: targetsOf(patch), patch })} />;
}

/** What a player may change for themselves. */
export function OwnSheet({ one }: { one: SeenCombatant }): JSX.Element {
  const change = (patch: Sheet): unknown => act({ type: 'revise', target: one.id, patch });
  return (
    <>
      <Looks sheet={one} change={change} />
      <div class="fields">
        {['name', 'conditions', ...(one.fighting ? [] : ['weapon', 'armor', 'shield'])].map((field) => (
          <SheetField key={field} field={field} sheet={one} change={change} />
        ))}
      </div>
    </>
  );
}
