import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { SIDES, type Side } from '../../shared/engine/combatant.ts';
import { LIMITS } from '../../shared/engine/limits.ts';
import { whoWouldRun } from '../../shared/table/chase.ts';
import { thosePresent } from '../../shared/table/fight.ts';
import { SAVE_KINDS, type SaveKind } from '../../shared/trow/save-dice.ts';
import { present } from '../table/focus.ts';
import { act, offers, rules, view } from '../table/session.ts';
import { Check, Field, Form, inputOf, type Option, Select } from '../ui/form.tsx';
import { selectedOr, WhoChecks } from './who-checks.tsx';

const party = () => present.value.filter((one) => one.side === 'party');

const OPENINGS: Record<string, JSX.Element> = {
  stealth: <Check key="stealth" name="stealth" label="The party is dressed for stealth (+1)" />,
  dark: <Check key="dark" name="dark" label="It is dark, and the foes see in it (−1)" />,
  modifier: (
    <Field
      key="modifier"
      name="modifier"
      label="Your own modifier (a plus favours the party)"
      type="number"
      min={-9}
      max={9}
      defaultValue="0"
    />
  ),
  partyMaySurprise: <Check key="party" name="partyMaySurprise" label="The party is able to surprise" defaultChecked />,
  foesMaySurprise: <Check key="foes" name="foesMaySurprise" label="The foes are able to surprise" defaultChecked />,
};

export function FightOptions(): JSX.Element {
  return (
    <Form
      onSend={(filled) => {
        const flags = Object.fromEntries(rules.value.opening.map((option) => [option, filled.checked(option)]));
        return act({ type: 'startFight', ...flags, modifier: filled.number('modifier'), targets: filled.all('targets') });
      }}
    >
      {rules.value.opening.map((option) => OPENINGS[option])}
      <WhoChecks legend="Who takes part" among={present.value} ticked={thosePresent(view.value)} />
      <button type="submit" class="primary">
        Begin
      </button>
    </Form>
  );
}

export function ChaseOptions(): JSX.Element {
  const side = useSignal<Side>('party');
  const able = whoWouldRun(view.value, side.value);
  return (
    <Form
      onSend={(filled) => act({ type: 'startChase', runners: side.value, targets: filled.all('targets'), open: filled.checked('open') })}
    >
      <Select
        label="Who runs"
        options={SIDES.map((one): Option => [one, `the ${one}`])}
        value={side.value}
        onChange={(event: Event) => (side.value = inputOf(event).value as Side)}
      />
      <WhoChecks legend="Of those" among={able} ticked={selectedOr(able, able)} />
      <Check name="open" label="Open ground, where shots reach" />
      <button type="submit" class="primary">
        Begin
      </button>
    </Form>
  );
}

export function SaveCall(): JSX.Element {
  return (
    <Form
      onSend={(filled) =>
        act({
          type: 'callSave',
          targets: filled.all('targets'),
          kind: filled.text('kind') as SaveKind,
          rollToTrigger: filled.checked('trigger'),
          damage: filled.number('damage'),
          condition: filled.text('condition').trim(),
        })
      }
    >
      <div class="fields">
        <Select label="Against" name="kind" options={SAVE_KINDS} />
        <Field label="Damage on a failure" name="damage" type="number" min={0} max={LIMITS.life} defaultValue="0" />
      </div>
      <Field label="Condition on a failure" name="condition" placeholder="paralysed" maxLength={LIMITS.nameLength} />
      <Check name="trigger" label="First roll in secret whether it springs (2 in 6)" />
      <WhoChecks legend="Who saves" among={present.value} ticked={selectedOr(present.value, party())} />
      <button type="submit" class="primary">
        Call the save
      </button>
    </Form>
  );
}

export function RestCall(): JSX.Element {
  const rolled = offers('rest');
  return (
    <Form
      onSend={(filled) => {
        const targets = filled.all('targets');
        return act(rolled ? { type: 'rest', targets, comfortable: filled.checked('comfortable') } : { type: 'sleep', targets });
      }}
    >
      {rolled ? (
        <Check name="comfortable" label="Somewhere comfortable (1d6, not the lower of 2d6)" />
      ) : (
        <p class="dim">A night's rest restores all hp.</p>
      )}
      <WhoChecks legend="Who rests" among={present.value} ticked={party()} />
      <button type="submit" class="primary">
        Take the rest
      </button>
    </Form>
  );
}

export function MoodCall(): JSX.Element {
  const foes = present.value.filter((one) => (one.side === 'foes' || one.npc) && !one.down);
  if (foes.length === 0) return <p class="dim">There is no monster here to roll for.</p>;
  return (
    <Form onSend={(filled) => act({ type: filled.checked('morale') ? 'testMorale' : 'rollDisposition', targets: filled.all('targets') })}>
      <WhoChecks
        legend="Roll in secret for"
        among={foes}
        ticked={selectedOr(
          foes,
          foes.filter((one) => one.side === 'foes'),
        )}
      />
      <div class="row">
        <button type="submit" class="primary">
          Roll disposition
        </button>
        <button type="submit" name="morale">
          Test morale
        </button>
      </div>
    </Form>
  );
}

export function RulingCall(): JSX.Element {
  return (
    <Form class="row" onSend={(filled) => act({ type: 'rule', text: filled.text('text') })}>
      <Field label="Your ruling, for the log" name="text" required maxLength={LIMITS.textLength} size={32} />
      <button type="submit">Rule</button>
    </Form>
  );
}
