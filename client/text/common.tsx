import type { CommonEvent } from '../../shared/engine/events.ts';
import { counted } from '../../shared/engine/words.ts';
import { bold, does, quietly, sideGoes, someOf, type Wording } from './line.tsx';

export const commonWording: Wording<CommonEvent> = {
  roundBegan: ({ round }) => ({ tone: 'heading', head: `Round ${round}` }),
  fightEnded: ({ winner }) => ({
    tone: 'heading',
    head: winner ? `The fight is over. ${sideGoes(winner, 'wins', 'win')}` : 'The fight is over',
  }),
  moved: ({ who, path }) => quietly(who, `moves ${counted(path.length, 'square')}`),
  revealed: ({ who }) => does(who, 'appears'),
  fell: ({ who }) => does(who, bold('is down')),
  declined: ({ who }) => quietly(who, 'keeps the turn'),
  claimed: ({ who }) => quietly(who, 'takes the turn'),
  yielded: ({ who }) => quietly(who, 'gives the turn back'),
  passed: ({ who }) => does(who, 'passes'),
  withdrew: ({ who }) => does(who, 'withdraws'),
  improvised: ({ who, text }) => does(who, 'tries something', text),
  wielded: ({ who, weapon }) => does(who, weapon ? `takes up the ${weapon}` : 'puts the weapon away'),
  dropped: ({ who, item, count }) => does(who, `drops ${someOf(item, count)}`),
  pickedUp: ({ who, item, count }) => does(who, `picks up ${someOf(item, count)}`),
};
