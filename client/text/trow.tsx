import type { ComponentChildren } from 'preact';
import { SIDES } from '../../shared/engine/combatant.ts';
import { highest, lowest } from '../../shared/engine/dice.ts';
import type { PoolDie, TrowEvent } from '../../shared/trow/events.ts';
import { blowVerb, bold, dice, die, does, harmDone, name, ruling, secret, sideGoes, type Wording } from './line.tsx';

const FATES = {
  dead: 'dies',
  unconscious: 'falls unconscious',
  wounded: 'is wounded, and fights on',
  unharmed: 'is unharmed, and fights on',
};
const REACTIONS = { 'readied shot': 'looses a readied shot at', spear: 'strikes first at' };
const EFFECTS = { ensnared: 'ensnares', barred: 'gets inside the spear' };
const SETTLED_BY = { HD: 'the most HD', sword: 'tied on HD, so the better sword', coin: 'tied, so a coin' };

/** Each die says in words how it fell, so that nothing depends on its color. */
function poolDie({ faces, result, shield, blocked, damage }: PoolDie): ComponentChildren {
  const outcome = result === 'miss' || blocked || damage > 0 ? result : `${result}, no effect`;
  return (
    <span class="pool-die">
      {faces.length > 1 && die(highest(faces), 'unused', 'the better die, which does not count')}
      {die(lowest(faces), blocked ? 'blocked' : result)} {outcome}
      {result === 'critical' && damage > 0 && ` for ${damage}`}
      {shield !== undefined && [blocked ? ', blocked by a shield roll of ' : ', past a shield roll of ', shield]}
    </span>
  );
}

const keptHighest = (faces: number[]): ComponentChildren => dice(faces, (face) => (face === highest(faces) ? '' : 'unused'));

export const trowWording: Wording<TrowEvent> = {
  surpriseRolled: ({ faces, by }) => ({
    tone: 'plain',
    head: bold(by ? sideGoes(by, 'surprises the foes', 'surprise the party') : 'Nobody is surprised'),
    detail: [SIDES.map((side) => faces[side] && [`${side} `, die(faces[side]), ' · ']), 'a 5 or 6 surprises'],
  }),
  initiativeSettled: ({ first, by }) => ({
    tone: 'plain',
    head: bold(sideGoes(first, 'goes first', 'go first')),
    detail: by && SETTLED_BY[by],
  }),
  attacked: ({ who, target, kind, reaction, weapon, ac, pool, damage, notes = [], effect }) =>
    does(
      who,
      [
        `${reaction ? REACTIONS[reaction] : blowVerb(kind, damage)} `,
        name(target),
        harmDone(damage),
        effect && [' and ', bold(EFFECTS[effect])],
      ],
      [pool.map((one) => [poolDie(one), ' ']), [`${weapon} against AC ${ac}`, ...notes].join(' · ')],
    ),
  trapRolled: ({ face, sprung }) =>
    secret(sprung ? 'the trap springs' : 'the trap does not spring', [die(face), ' · it springs on 1 or 2']),
  saved: ({ who, kind, faces, needs, made, damage, condition }) =>
    does(
      who,
      [bold(made ? 'saves' : 'fails to save'), ` against ${kind}`, damage && [', and takes ', bold(damage)], condition && `: ${condition}`],
      [keptHighest(faces), needs === 6 ? 'needs a 6' : `needs ${needs} or more`],
    ),
  facedDeath: ({ who, faces, fate }) => does(who, bold(FATES[fate]), [keptHighest(faces), 'save against death']),
  died: ({ who }) => does(who, bold('dies')),
  reloaded: ({ who }) => does(who, 'reloads'),
  named: ({ who }) => ruling(['the party learns the name of ', name(who)], 'It now saves against death'),
  broughtRound: ({ who, target }) => does(who, ['brings ', name(target), ' round, wounded']),
  rested: ({ who, faces, regained }) =>
    does(who, ['rests, and regains ', bold(`${regained} HD`)], [dice(faces), faces.length > 1 ? 'the lower counts' : 'in comfort']),
};
