import type { JSX } from 'preact';
import type { Figure } from '../../shared/engine/ruleset.ts';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import { controls, inspected, selection } from '../table/focus.ts';
import { isGm, rules, view } from '../table/session.ts';
import { Portrait } from '../ui/icon.tsx';
import { Habit } from './prompts.tsx';
import { OwnSheet, SheetEditor } from './sheet-editor.tsx';
import { TokenTools } from './token-tools.tsx';

export const lifeInWords = ({ health, life, maxLife, down }: SeenCombatant): string =>
  health ? (down ? 'down' : health) : `${life}/${maxLife} ${rules.value.lifeUnit}`;

export function Figures({ figures }: { figures: Figure[] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(({ label, value, why }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <b>{value}</b> <span class="dim">{why}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Heading({ of }: { of: SeenCombatant }): JSX.Element {
  const player = view.value.seats[of.owner]?.name;
  return (
    <div class="doer">
      <Portrait of={of} />
      <div>
        <h2>{of.name}</h2>
        <p class="dim">{[lifeInWords(of), player && `played by ${player}`, of.hidden && 'hidden'].filter(Boolean).join(' · ')}</p>
      </div>
    </div>
  );
}

export const NOBODY_SELECTED = <p class="dim">Select a token, on the board or in the bar above it.</p>;

export function SheetPanel(): JSX.Element {
  const one = inspected.value;
  if (!one) return NOBODY_SELECTED;
  const figures = rules.value.figures(view.value, one);
  const marks = [...rules.value.marks(one), ...one.conditions];
  const group = selection.value.length > 1 ? selection.value : [one];
  return (
    <>
      <Heading of={one} />
      {group.length > 1 && <p class="mine">And {group.length - 1} more. A change here goes to them all.</p>}
      {marks.length > 0 && <p class="marks">{marks.join(' · ')}</p>}
      {isGm.value && <TokenTools group={group} />}
      {/* Of a foe, only what one blow would show is known. */}
      <Figures figures={one.side === 'foes' && !isGm.value ? figures.slice(0, 2) : figures} />
      {controls(one) && <Habit of={one} label="Reactions:" />}
      {isGm.value ? <SheetEditor one={one} group={group} /> : controls(one) && <OwnSheet one={one} />}
    </>
  );
}
