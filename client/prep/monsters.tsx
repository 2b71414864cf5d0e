import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { bestiaryFor } from '../../shared/content/bestiary.ts';
import type { Combatant } from '../../shared/engine/combatant.ts';
import { LIMITS } from '../../shared/engine/limits.ts';
import { plain } from '../../shared/formats/lenient.ts';
import { memberSchema } from '../../shared/formats/member.ts';
import { readStatLines, STAT_LINES_LENGTH } from '../../shared/formats/stat-lines/read.ts';
import { templateOf } from '../../shared/table/bestiary.ts';
import type { Sheet } from '../../shared/table/sheets.ts';
import { blankCombatant } from '../../shared/view/combatant.ts';
import { Do } from '../panels/do.tsx';
import { SheetFields } from '../panels/sheet-editor.tsx';
import { scene, viewCentre } from '../table/focus.ts';
import { notify } from '../table/notices.ts';
import { act, rules, view } from '../table/session.ts';
import { closeDialog, openDialog } from '../ui/dialog.tsx';
import { Check, Field, Form, inputOf } from '../ui/form.tsx';
import { Portrait } from '../ui/icon.tsx';
import { Pages } from '../ui/pages.tsx';

const MOST_SHOWN = 200;
const KEPT_AT_ONCE = 40;

const count = signal(1);
const hidden = signal(false);

/** Foes gather in the middle of what the GM is looking at. */
async function place(sheet: Sheet, many = count.value): Promise<void> {
  const at = sheet.side === 'party' ? undefined : viewCentre();
  if (await act({ type: 'add', scene: scene.value.id, members: [{ sheet: { ...sheet, hidden: hidden.value }, count: many, at }] }))
    closeDialog();
}

async function keep(sheets: Sheet[]): Promise<void> {
  for (let at = 0; at < sheets.length; at += KEPT_AT_ONCE)
    if (!(await act({ type: 'keepBeasts', sheets: sheets.slice(at, at + KEPT_AT_ONCE) }))) return;
  notify(`Saved to this table's bestiary: ${sheets.length > 1 ? `${sheets.length} monsters` : sheets[0]?.name}.`);
}

function Placing(): JSX.Element {
  return (
    <>
      <Field
        label="How many"
        type="number"
        min={1}
        max={LIMITS.combatants}
        value={count.value}
        onInput={(event: Event) => (count.value = Number(inputOf(event).value) || 1)}
      />
      <Check label="Hidden" checked={hidden.value} onChange={() => (hidden.value = !hidden.value)} />
    </>
  );
}

function Summary({ sheet }: { sheet: Sheet }): JSX.Element {
  const whole = { ...blankCombatant(rules.value), ...sheet } as Combatant;
  const [attack, defence, , speed] = rules.value.figures(view.value, whole);
  const { name, critical } = rules.value.weaponOf(whole);
  const blow = `${Number(sheet.attacks) > 1 ? `${sheet.attacks} × ` : ''}${name} ${attack.value}${critical ? `, critical ${critical}` : ''}`;
  const life = `${sheet.maxLife} ${rules.value.lifeUnit}`;
  const numbers = [life, blow, `${defence.label} ${defence.value}`, `speed ${speed.value}`, `morale ${whole.morale}`];
  return (
    <div class="doer">
      <Portrait of={whole} />
      <p>
        <b>{sheet.name}</b>
        <br />
        <span class="dim">{numbers.join(' · ')}</span>
      </p>
    </div>
  );
}

const Blank = (): JSX.Element => <Editor from={{ name: 'A new monster', maxLife: 4, side: 'foes' }} />;

function Editor({ from }: { from: Sheet }): JSX.Element {
  const sheet = useSignal(from);
  return (
    <div class="form">
      <Summary sheet={sheet.value} />
      <SheetFields template sheet={sheet.value} change={(patch) => (sheet.value = { ...sheet.value, ...patch })} />
      <div class="row wrap">
        <Placing />
        <button type="button" class="primary" onClick={() => place(sheet.value)}>
          Place
        </button>
        <button type="button" onClick={() => keep([sheet.value])}>
          Save to bestiary
        </button>
      </div>
    </div>
  );
}

function Choices({ sheet, many }: { sheet: Sheet; many?: number }): JSX.Element {
  return (
    <>
      <button type="button" aria-label={`Edit ${sheet.name}`} onClick={() => openDialog('Edit a monster', <Editor from={sheet} />)}>
        Edit
      </button>
      <button type="button" aria-label={`Place ${sheet.name}`} onClick={() => place(sheet, many)}>
        Place{many && many > 1 ? ` ${many}` : ''}
      </button>
    </>
  );
}

function Bestiary(): JSX.Element {
  const query = useSignal('');
  const own = Object.values(view.value.beasts).map((beast) => ({ id: beast.id, sheet: templateOf(view.value, beast) }));
  const all = [...own, ...bestiaryFor(view.value.table.ruleset).map((sheet) => ({ id: '', sheet }))];
  const wanted = plain(query.value).replace(/s$/, '');
  const rank = ({ name = '', notes = '' }: Sheet): number =>
    [plain(name) === wanted, plain(name).startsWith(wanted), plain(name).includes(wanted), plain(notes).includes(wanted)].indexOf(true);
  const found = all.filter(({ sheet }) => rank(sheet) >= 0).sort((a, b) => rank(a.sheet) - rank(b.sheet));
  return (
    <>
      <Form class="row wrap" onSend={() => found[0] && place(found[0].sheet)}>
        <Field
          label="Search"
          type="search"
          autofocus
          value={query.value}
          onInput={(event: Event) => (query.value = inputOf(event).value)}
        />
        <Placing />
        <button type="submit" class="primary" disabled={found.length === 0}>
          Place the first
        </button>
      </Form>
      {found.length === 0 && <p class="dim">Nothing by that name. Paste its stat line, or make it.</p>}
      <ul class="list scrolling">
        {found.slice(0, MOST_SHOWN).map(({ id, sheet }) => (
          <li key={id || sheet.name}>
            <Summary sheet={sheet} />
            {id && <Do intent={{ type: 'forgetBeast', beast: id }}>Forget</Do>}
            <Choices sheet={sheet} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Paste(): JSX.Element {
  const text = useSignal('');
  const { ruleset } = view.value.table;
  const tooLong = text.value.length > STAT_LINES_LENGTH;
  const { sheets, skipped } = useMemo(() => {
    const read = readStatLines(tooLong ? '' : text.value, ruleset);
    const schema = memberSchema(ruleset, 'foes');
    return { ...read, sheets: read.sheets.map((converted) => ({ ...converted, ...schema.parse(converted.entry) })) };
  }, [text.value]);
  return (
    <>
      <label class="field">
        <span>Stat lines or blocks, from any old-school book</span>
        <textarea
          rows={5}
          placeholder="Bog Imp: HD 2 AC 7 1d6/1d6 MV 12 ML 7"
          value={text.value}
          onInput={(event) => (text.value = inputOf(event).value)}
        />
      </label>
      {tooLong && <p class="problem">That is more than {STAT_LINES_LENGTH / 1e6} million characters. Paste it in parts.</p>}
      {sheets.length > 0 && (
        <div class="row wrap">
          <Placing />
          <button type="button" class="primary" onClick={() => keep(sheets.map(({ sheet }) => sheet))}>
            Save all to bestiary
          </button>
          {sheets.length > MOST_SHOWN && (
            <span class="dim">
              The first {MOST_SHOWN} of {sheets.length} are shown.
            </span>
          )}
        </div>
      )}
      <ul class="list scrolling">
        {skipped.map(({ text: original, why }, index) => (
          <li key={`skipped ${index}`} class="halves">
            <p class="prose dim">{original}</p>
            <p class="problem">Not read: {why}</p>
          </li>
        ))}
        {sheets.slice(0, MOST_SHOWN).map(({ original, assumptions, sheet, count: many = 1 }, index) => (
          <li key={index} class="halves">
            <p class="prose dim">{original}</p>
            <div class="row wrap">
              <Summary sheet={sheet} />
              <p class="mine">{assumptions.join(' ')}</p>
              <Choices sheet={sheet} many={many > 1 && count.value === 1 ? many : undefined} />
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

export const Monsters = (): JSX.Element => <Pages pages={{ Bestiary, 'Paste stat lines': Paste, 'Make one': Blank }} />;
