import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { LIMITS } from '../../shared/engine/limits.ts';
import { matching } from '../../shared/formats/lenient.ts';
import { type Belonging, belongingsOf, without } from '../../shared/table/belongings.ts';
import { isWeapon } from '../../shared/table/gear.ts';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import { controls, inspected, present } from '../table/focus.ts';
import { act, isGm, rules, view } from '../table/session.ts';
import { Field, Form, inputOf, Select } from '../ui/form.tsx';
import { Menu } from '../ui/menu.tsx';
import { Do } from './do.tsx';
import { Figures, Heading, NOBODY_SELECTED } from './sheet.tsx';

const PLACES = { hand: 'in hand', arm: 'on the arm', pack: '', purse: '' };

function ThingChoices({ owner, thing }: { owner: SeenCombatant; thing: Belonging }): JSX.Element {
  const count = useSignal(thing.count);
  const meant = { actor: owner.id, item: thing.name, from: thing.place, count: count.value };
  const lighter = rules.value.speed({ ...owner, ...without(owner, { ...thing, count: count.value }) });
  return (
    <div class="choices">
      {thing.count > 1 && (
        <Field
          label="How many"
          type="number"
          min={1}
          max={thing.count}
          value={count.value}
          onInput={(event: Event) => (count.value = Number(inputOf(event).value))}
        />
      )}
      {thing.place === 'pack' && isWeapon(view.value, thing.like ?? thing.name) && (
        <Do explained intent={{ type: 'wield', actor: owner.id, weapon: thing.name }}>
          Take in hand
        </Do>
      )}
      {thing.place === 'hand' && (
        <Do explained intent={{ type: 'wield', actor: owner.id, weapon: '' }}>
          Put away
        </Do>
      )}
      <Do explained intent={{ type: 'drop', ...meant }}>
        Drop{lighter !== rules.value.speed(owner) && `: speed d${lighter}`}
      </Do>
      {present.value
        .filter((ally) => ally.side === owner.side && ally !== owner)
        .map((ally) => (
          <Do explained key={ally.id} intent={{ type: 'give', target: ally.id, ...meant }}>
            Give to {ally.name}
          </Do>
        ))}
      {isGm.value && (
        <Do intent={{ type: 'edit', targets: [owner.id], patch: without(owner, { ...thing, count: count.value }) }}>
          Use up, or take away
        </Do>
      )}
    </div>
  );
}

function NewItem({ owner }: { owner: SeenCombatant }): JSX.Element {
  const known = [...rules.value.weapons, ...rules.value.gear];
  const names = known.map((thing) => thing.name);
  return (
    <Form
      class="item-form"
      onSend={async (filled) => {
        const like = filled.text('like') || undefined;
        const usual = known.find(({ name }) => name === (like ?? matching(names, filled.text('name'))));
        const custom = like && { name: filled.text('name'), like, power: filled.number('power') || undefined };
        const weight = filled.text('weight') === '' ? (usual?.weight ?? 1) : filled.number('weight');
        const item = { name: usual?.name ?? filled.text('name'), count: filled.number('count'), weight, ...custom };
        if (await act({ type: 'grant', target: owner.id, item })) filled.reset();
      }}
    >
      <Field label="New item" name="name" list="known-items" required maxLength={LIMITS.nameLength} />
      <Field label="Count" name="count" type="number" min={1} defaultValue="1" required />
      <Field label="Weight" name="weight" type="number" min={0} max={99} placeholder="usual" />
      <Select
        label="A custom weapon, like a"
        name="like"
        options={[['', 'not a custom weapon'], ...rules.value.weapons.map(({ name }) => name)]}
      />
      <Field label={`Its ${rules.value.weaponPower}`} name="power" type="number" min={1} max={100} placeholder="usual" />
      <button type="submit">Add</button>
      <datalist id="known-items">
        {[...names, 'coins'].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </Form>
  );
}

export function Pack(): JSX.Element {
  const owner = inspected.value;
  if (!owner) return NOBODY_SELECTED;
  const known = isGm.value || owner.side === 'party';
  const lying = Object.values(view.value.drops).filter((drop) => drop.scene === owner.scene);
  return (
    <>
      <Heading of={owner} />
      {known ? (
        <Figures figures={rules.value.figures(view.value, owner).slice(2, 4)} />
      ) : (
        <p class="dim">What else it carries is not known.</p>
      )}
      <ul class="list">
        {owner.armor !== 'none' && <li>{owner.armor} armor, worn</li>}
        {belongingsOf(view.value, owner).map((thing) => (
          <li key={`${thing.place} ${thing.name} ${thing.weight}`}>
            <span>
              {thing.count > 1 && `${thing.count} `}
              {thing.name}{' '}
              <span class="dim">
                {thing.place === 'purse'
                  ? 'each full 100 weighs 1'
                  : [PLACES[thing.place], `weight ${thing.weight}`].filter(Boolean).join(' · ')}
              </span>
            </span>
            {controls(owner) && (
              <Menu label="…" name={`What to do with the ${thing.name}`}>
                {() => <ThingChoices owner={owner} thing={thing} />}
              </Menu>
            )}
          </li>
        ))}
      </ul>
      {isGm.value && <NewItem owner={owner} />}
      {lying.length > 0 && <h3>On the ground</h3>}
      <ul class="list">
        {lying.map((drop) => (
          <li key={drop.id}>
            <span>
              {drop.count > 1 && `${drop.count} `}
              {drop.name} {drop.hidden && <span class="dim">unseen</span>}
            </span>
            {controls(owner) && (
              <Do name={`Pick up the ${drop.name}`} intent={{ type: 'pickUp', actor: owner.id, drop: drop.id }}>
                Pick up
              </Do>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
