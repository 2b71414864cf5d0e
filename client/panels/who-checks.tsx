import type { JSX } from 'preact';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import { selection } from '../table/focus.ts';
import { Check } from '../ui/form.tsx';

interface WhoProps {
  legend: string;
  name?: string;
  among: readonly SeenCombatant[];
  ticked: readonly SeenCombatant[];
}

export function WhoChecks({ legend, name = 'targets', among, ticked }: WhoProps): JSX.Element {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="fields">
        {among.map((one) => (
          <Check
            key={one.id}
            name={name}
            value={one.id}
            defaultChecked={ticked.includes(one)}
            label={one.hidden ? `${one.name} (hidden)` : one.name}
          />
        ))}
      </div>
    </fieldset>
  );
}

/** The selected tokens among some, or else the usual ones. */
export function selectedOr(among: readonly SeenCombatant[], usual: readonly SeenCombatant[]): readonly SeenCombatant[] {
  const selected = among.filter((one) => selection.value.includes(one));
  return selected.length > 0 ? selected : usual;
}
