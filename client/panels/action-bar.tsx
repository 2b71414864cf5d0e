import type { JSX } from 'preact';
import { LIMITS } from '../../shared/engine/limits.ts';
import { isGridded } from '../../shared/engine/state.ts';
import { stepToward } from '../../shared/lab/board-tactics.ts';
import { canWorkDoor } from '../../shared/table/doors.ts';
import { actionsAt, type Intent } from '../../shared/table/intents.ts';
import { stepsLeft } from '../../shared/table/move.ts';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import { actor, mayActNow, present } from '../table/focus.ts';
import { pointedAt, targets } from '../table/pointing.ts';
import { act, isGm, rules, view } from '../table/session.ts';
import { Field, Form } from '../ui/form.tsx';
import type { Glyph } from '../ui/glyphs.ts';
import { Icon, Portrait } from '../ui/icon.tsx';
import { Menu } from '../ui/menu.tsx';
import { Do } from './do.tsx';
import { lifeInWords } from './sheet.tsx';

type Doer = { doer: SeenCombatant };

/** Deeds that need nothing but their doer. Each shows when the ruleset has it and there is something to do it to. */
const SIMPLE_DEEDS: [type: string, label: string, glyph?: Glyph, shortcut?: string][] = [
  ['parry', 'Parry', 'parry', 'P'],
  ['reload', 'Reload', 'reload', 'R'],
  ['breakFree', 'Break free', 'free', 'B'],
  ['getFree', 'Get free', 'free', 'B'],
  ['letGo', 'Let go'],
  ['withdraw', 'Withdraw', 'move', 'W'],
  ['flee', 'Flee', 'move', 'F'],
];

const COMPASS = ['north-west ↖', 'north ↑', 'north-east ↗', 'west ←', '', 'east →', 'south-west ↙', 'south ↓', 'south-east ↘'];

/** Whether a deed is worth a button: the ruleset has it, and it could at least be forced. */
function applies(intent: Intent, doer: SeenCombatant): boolean {
  const action = actionsAt(view.value).get(intent.type);
  return action?.kind === 'deed' && (doer.fighting || !action.needsFight) && !action.impossible?.(view.value, doer, intent);
}

function Targets({ doer, thrown }: Doer & { thrown: boolean }): JSX.Element {
  const enemies = present.value.filter((other) => other.side !== doer.side && (!other.down || isGm.value));
  const inOrder = enemies.toSorted((first, second) => Number(targets.value.has(second.id)) - Number(targets.value.has(first.id)));
  if (inOrder.length === 0) return <p class="dim">No enemy is in sight.</p>;
  return (
    <div class="choices">
      {inOrder.map((target) => (
        <Do
          key={target.id}
          explained
          intent={{ type: 'attack', actor: doer.id, target: target.id, throw: thrown }}
          onPoint={(pointed) => (pointedAt.value = pointed ? { x: target.x, y: target.y, token: target.id, throw: thrown } : undefined)}
        >
          <Portrait of={target} /> {target.name} <span class="dim">{lifeInWords(target)}</span>
        </Do>
      ))}
    </div>
  );
}

function Moves({ doer }: Doer): JSX.Element {
  const steps = stepsLeft(view.value, doer);
  const toward = (other: SeenCombatant): JSX.Element[] => {
    const to = stepToward(view.value, doer, [other]);
    if (!to) return [];
    return [
      <Do key={other.id} intent={{ type: 'move', actor: doer.id, to }}>
        <Portrait of={other} /> Toward {other.name}
      </Do>,
    ];
  };
  return (
    <>
      <div class="compass">
        {COMPASS.map((point, index) => {
          const [direction, arrow] = point.split(' ');
          const to = { x: Math.max(0, doer.x + (index % 3) - 1), y: Math.max(0, doer.y + Math.floor(index / 3) - 1) };
          if (!point) return <span key="left">{steps < Infinity && isGridded(view.value, doer) && `${steps} left`}</span>;
          return (
            <button key={point} type="button" aria-label={`Step ${direction}`} onClick={() => act({ type: 'move', actor: doer.id, to })}>
              {arrow}
            </button>
          );
        })}
      </div>
      <div class="choices">
        {present.value
          .filter((other) => other !== doer)
          .slice(0, 30)
          .flatMap(toward)}
      </div>
    </>
  );
}

function Deeds({ doer }: Doer): JSX.Element {
  const { id, fighting } = doer;
  const patients = present.value.filter(
    (other) => other.side === doer.side && applies({ type: 'bringRound', actor: id, target: other.id }, doer),
  );
  const doors = Object.values(view.value.doors).filter((door) => !door.secret && canWorkDoor(view.value, doer, door));
  const claimable = rules.value.claimsTurns && mayActNow(doer) && !isGm.value && !view.value.fight.begun;
  const claimed = view.value.fight.actor === id;
  return (
    <div class="deeds">
      {(fighting || isGm.value) && (
        <Menu label={[<Icon key="icon" of="attack" />, 'Attack']} shortcut="A" class={targets.value.size > 0 ? 'primary' : undefined}>
          {() => <Targets doer={doer} thrown={false} />}
        </Menu>
      )}
      {fighting && rules.value.weaponOf(doer).thrown && (
        <Menu label={[<Icon key="icon" of="throw" />, 'Throw']} shortcut="T">
          {() => <Targets doer={doer} thrown />}
        </Menu>
      )}
      <Menu label={[<Icon key="icon" of="move" />, 'Move']} shortcut="M">
        {() => <Moves doer={doer} />}
      </Menu>
      {SIMPLE_DEEDS.map(([type, label, glyph, shortcut]) => {
        const intent = { type, actor: id } as Intent;
        return (
          applies(intent, doer) && (
            <Do key={type} intent={intent} shortcut={shortcut}>
              {glyph && <Icon of={glyph} />}
              {label}
            </Do>
          )
        );
      })}
      {doors.map((door, index) => (
        <Do key={door.id} intent={{ type: 'useDoor', actor: id, door: door.id }} shortcut={index === 0 ? 'O' : undefined}>
          <Icon of="door" />
          {door.open ? 'Shut' : 'Open'} door{doors.length > 1 && ` ${index + 1}`}
        </Do>
      ))}
      {patients.map((patient) => (
        <Do key={patient.id} intent={{ type: 'bringRound', actor: id, target: patient.id }}>
          <Icon of="aid" />
          Bring {patient.name} round
        </Do>
      ))}
      <Menu label="Something else…" shortcut="S">
        {() => (
          <Form class="row" onSend={(filled) => act({ type: 'improvise', actor: id, text: filled.text('text') })}>
            <Field label={`What does ${doer.name} do?`} name="text" required maxLength={LIMITS.textLength} size={32} />
            <button type="submit">Do it</button>
          </Form>
        )}
      </Menu>
      {fighting && (
        <Do intent={{ type: 'pass', actor: id }} shortcut="X">
          Pass
        </Do>
      )}
      {claimable && <Do intent={{ type: claimed ? 'giveBack' : 'claim', actor: id }}>{claimed ? 'Give it back' : 'Take the turn'}</Do>}
    </div>
  );
}

export function ActionBar(): JSX.Element {
  const doer = actor.value;
  if (!doer) {
    return (
      <section class="action-bar" aria-label="Actions">
        <p class="dim">{isGm.value ? 'Select a token to act for it, or drag it anywhere.' : 'You have no character here yet.'}</p>
      </section>
    );
  }
  const [attack, defence, , speed] = rules.value.figures(view.value, doer);
  return (
    <section class="action-bar" aria-label="Actions">
      <div class="doer">
        <Portrait of={doer} />
        <p>
          <b>{doer.name}</b> · {rules.value.weaponOf(doer).name}, {attack.value}
          <br />
          <span class="dim">
            {lifeInWords(doer)} · {defence.label} {defence.value} · speed {speed.value}
          </span>
        </p>
      </div>
      <Deeds doer={doer} />
    </section>
  );
}
