import type { JSX } from 'preact';
import { LIMITS } from '../../shared/engine/limits.ts';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import { act, offers, rules, view, whyNot } from '../table/session.ts';
import { Field, Form } from '../ui/form.tsx';
import { Menu } from '../ui/menu.tsx';
import { Do } from './do.tsx';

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
      <Do intent={{ type: 'remove', targets }}>Remove</Do>
    </div>
  );
}
