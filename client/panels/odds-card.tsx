import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Prompt } from '../../shared/engine/state.ts';
import { attackPreview, type BlowPreview, reactionPreview, savePreview } from '../../shared/lab/previews.ts';
import type { SeenCombatant } from '../../shared/view/combatant.ts';
import type { Viewport } from '../board/picture.ts';
import { named } from '../table/focus.ts';
import { aim } from '../table/pointing.ts';
import { rules, showsOdds, view } from '../table/session.ts';
import { capital } from '../text/labels.ts';
import { percent } from '../text/line.tsx';
import { Columns } from '../ui/bars.tsx';

const WIDTH = 290;

const aimed = computed(
  () => aim.value && showsOdds.value && attackPreview(view.value, aim.value.attacker, aim.value.target, aim.value.thrown),
);

/** The chance to drop someone is shown only where their life is known. */
function Damage({ odds, target }: { odds: BlowPreview; target: SeenCombatant }): JSX.Element {
  return (
    <>
      <p class="dim">
        {odds.mean.toFixed(1)} on average{!target.health && ` · ${percent(odds.drops)} to drop`}
      </p>
      <Columns title="Damage" bars={odds.damage.map((share, amount) => ({ label: `${amount}`, share }))} say={percent} />
    </>
  );
}

export function OddsCard({ viewport }: { viewport?: Viewport }): JSX.Element | null {
  const odds = aimed.value;
  if (!odds || !aim.value || !viewport) return null;
  const { attacker, target } = aim.value;
  const [x, y] = [viewport.left + target.x * viewport.cell, viewport.top + target.y * viewport.cell];
  const place = {
    left: `clamp(6px, ${x}px, 100% - ${WIDTH + 6}px)`,
    top: y > 220 ? `${y - 12}px` : `${y + (target.size + 0.5) * viewport.cell}px`,
    translate: y > 220 ? '0 -100%' : undefined,
  };
  return (
    <section class="odds-card" style={{ ...place, width: `${WIDTH}px` }} aria-label="Odds" aria-live="polite">
      <b>
        {capital(rules.value.weaponOf(attacker).name)} on {target.name}
      </b>
      <Damage odds={odds} target={target} />
      {odds.risks.map(({ name, reaction, drops, mean }) => (
        <p key={name} class="problem">
          {name} may {reaction === 'readied shot' ? 'shoot on the way' : 'strike first'}: {mean.toFixed(1)} on average, {percent(drops)} to
          drop {attacker.name}.
        </p>
      ))}
    </section>
  );
}

export function PromptOdds({ prompt }: { prompt: Prompt }): JSX.Element | null {
  const provoker = named(prompt.other);
  if (!showsOdds.value) return null;
  if (prompt.type === 'reaction') return provoker ? <Damage odds={reactionPreview(view.value, prompt)} target={provoker} /> : null;
  const chances = [...savePreview(view.value, prompt)].map(([outcome, chance]) => `${outcome} ${percent(chance)}`);
  return <p class="dim">{chances.join(' · ')}</p>;
}
