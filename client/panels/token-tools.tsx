import type { JSX } from 'preact';
import { hasFled } from '../../shared/engine/combatant.ts';
import { LIMITS } from '../../shared/engine/limits.ts';
import { templateOf } from '../../shared/table/bestiary.ts';
import { parseName } from '../../shared/table/naming.ts';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import { present, selectAll } from '../table/focus.ts';
import { act, offers, rules, view, whyNot } from '../table/session.ts';
import { Field, Form } from '../ui/form.tsx';
import { Menu } from '../ui/menu.tsx';
import { Do } from './do.tsx';

function More({ group }: { group: SeenCombatant[] }): JSX.Element {
  const [one] = group as [SeenCombatant];
  const targets = group.map((member) => member.id);
  const copies = group.map((member) => ({
    sheet: { ...templateOf(view.value, member), hidden: member.hidden },
    at: { x: member.x, y: member.y },
  }));
  const levelUp = (gain: number): unknown =>
    group.map(({ id, life, maxLife }) => act({ type: 'edit', targets: [id], patch: { maxLife: maxLife + gain, life: life + gain } }));
  const kin = present.value.filter((other) => parseName(other.name).kind === parseName(one.name).kind);
  return (
    <div class="choices">
      <Do intent={{ type: 'add', scene: one.scene, members: copies }}>Duplicate</Do>
      <button type="button" data-closes onClick={() => selectAll(kin.map(({ id }) => id))}>
        Select all of this kind
      </button>
      <Do intent={{ type: 'keepBeasts', sheets: [templateOf(view.value, one)] }}>Save to bestiary</Do>
      {hasFled(one) && <Do intent={{ type: 'place', target: one.id, to: { x: one.x, y: one.y } }}>Bring back</Do>}
      {Object.values(view.value.scenes).map(
        ({ id, name }) =>
          id !== one.scene && (
            <Do key={id} intent={{ type: 'sendToScene', targets, scene: id }}>
              Send to {name}
            </Do>
          ),
      )}
      <Form class="row" onSend={(filled) => levelUp(filled.number('gain'))}>
        <Field label={`${rules.value.lifeUnit} gained`} name="gain" type="number" min={1} defaultValue="1" required />
        <button type="submit">Level up</button>
      </Form>
    </div>
  );
}

/** What the GM does to tokens most often. */
export function TokenTools({ group }: { group: SeenCombatant[] }): JSX.Element {
  const [one] = group as [SeenCombatant];
  const targets = group.map((member) => member.id);
  const target = one.id;
  return (
    <div class="row wrap small">
      <Do intent={{ type: 'edit', targets, patch: { hidden: !one.hidden } }} shortcut="H">
        {one.hidden ? 'Reveal' : 'Hide'}
      </Do>
      <Menu label="Damage…">
        {() => (
          <Form class="row" onSend={(filled) => act({ type: 'harm', targets, damage: filled.number('damage') })}>
            <Field label={`Damage, in ${rules.value.lifeUnit}`} name="damage" type="number" min={1} max={LIMITS.life} required />
            <button type="submit">Deal it</button>
          </Form>
        )}
      </Menu>
      {view.value.fight.on && (
        <Do intent={{ type: 'edit', targets, patch: { fighting: !one.fighting } }}>
          {one.fighting ? 'Leave the fight' : 'Join the fight'}
        </Do>
      )}
      {!whyNot({ type: 'handTurn', target }) && <Do intent={{ type: 'handTurn', target }}>Hand the turn</Do>}
      {!whyNot({ type: 'repair', target }) && <Do intent={{ type: 'repair', target }}>Repair</Do>}
      {offers('nameMonster') && one.side === 'foes' && (
        <Menu label="Name it…">
          {() => (
            <Form class="row" onSend={(filled) => act({ type: 'nameMonster', target, name: filled.text('name') })}>
              <Field
                label="Its name, which earns it a death save"
                name="name"
                defaultValue={one.name}
                required
                maxLength={LIMITS.nameLength}
              />
              <button type="submit">Name it</button>
            </Form>
          )}
        </Menu>
      )}
      <Menu label="More…">{() => <More group={group} />}</Menu>
      <Do intent={{ type: 'remove', targets }}>Remove</Do>
    </div>
  );
}
