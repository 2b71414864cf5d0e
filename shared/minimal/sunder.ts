import { usesShield, wornArmor } from './armor.ts';
import type { Struck } from './events.ts';
import type { MinimalCombatant, MinimalPlay } from './sheet.ts';

/** A natural 6 breaks a shield or takes 1 from heavy armor. Ruling: a shield in use goes first. */
export function sunder(play: MinimalPlay, target: MinimalCombatant, face: number): Struck['effect'] {
  if (play.state.settings.sunderOnSixOrMore ? face < 6 : face !== 6) return undefined;
  if (usesShield(target)) {
    play.update(target, { shieldBroken: true });
    return 'brokeShield';
  }
  if (target.armor !== 'heavy' || wornArmor(target) === 0) return undefined;
  play.update(target, { dents: target.dents + 1 });
  return 'dentedArmor';
}
