import type { ComponentChildren } from 'preact';
import type { ChaseEvent } from '../../shared/chase/events.ts';
import type { SpeedRoll } from '../../shared/chase/race.ts';
import { highest, lowest } from '../../shared/engine/dice.ts';
import { bold, die, does, quietly, sideGoes, type Wording } from './line.tsx';

export const middleSpace = (open: boolean): string => (open ? 'out of reach' : 'out of sight');

const speedRoll = ({ die: sides, faces }: SpeedRoll): ComponentChildren => [
  faces.length > 1 && [die(highest(faces), 'unused'), ' '],
  die(lowest(faces)),
  ` d${sides}`,
];

export const chaseWording: Wording<ChaseEvent> = {
  chaseBegan: ({ runners }) => ({ tone: 'heading', head: `A chase. ${sideGoes(runners, 'runs', 'run')}` }),
  chaseRound: ({ round }) => ({ tone: 'heading', head: `Chase round ${round}` }),
  chaseEnded: () => ({ tone: 'heading', head: 'The chase is over' }),
  fled: ({ who }) => does(who, 'runs'),
  stayed: ({ who }) => does(who, 'stays behind'),
  gaveUp: ({ who }) => does(who, 'gives up the chase'),
  threwSmoke: ({ who }) => does(who, 'throws a smoke bomb'),
  turned: ({ who }) => does(who, bold('turns to fight')),
  cannotRun: ({ who }) => does(who, 'cannot run, and must stand'),
  heldBack: ({ who }) => quietly(who, 'holds back'),
  raced({ who, pack, race, from, open }) {
    const gained = from === 'inReach' ? `is ${middleSpace(open)}` : bold('escapes');
    if (race.by !== 'dice') return does(who, gained, race.by === 'smoke' ? 'Lost in the smoke' : 'Nobody was chasing');
    const tie = lowest(race.run.faces) + race.bonus === lowest(race.pack.faces);
    const chasers = pack.length > 2 ? `${pack[0]} and ${pack.length - 1} more` : pack.join(' and ') || 'something unseen';
    return does(who, race.gains ? gained : `cannot shake off ${chasers}`, [
      speedRoll(race.run),
      race.bonus > 0 && ` + ${race.bonus} for smoke`,
      ' against ',
      speedRoll(race.pack),
      tie && ' · a tie goes to the pursuer',
    ]);
  },
};
