import { everyone } from '../../shared/engine/state.ts';
import { counted } from '../../shared/engine/words.ts';
import { ENCOUNTER_BYTES, parseOrExplain, readEncounterFile } from '../../shared/formats/encounter.ts';
import { whole } from '../../shared/formats/lenient.ts';
import { chanceWith, seededDice } from '../../shared/lab/chance.ts';
import { requireBothSides } from '../../shared/lab/first-blow.ts';
import { type Forecast, Forecaster, MOST_FIGHTS } from '../../shared/lab/forecast.ts';
import { PLAIN_TACTICS } from '../../shared/lab/plain-tactics.ts';
import { openTable } from '../../shared/table/new-table.ts';
import { fromFile, type Output, percent, print } from './files.ts';

const BAR = 40;

function report(forecast: Forecast, seed: number): string[] {
  const { fights, partyWins, foeWins, draws, interval, falls, meanRounds, winsGoingFirst, winsGoingSecond } = forecast;
  const share = (value: number | null): string => (value === null ? 'never happened' : percent(value));
  return [
    `The party wins ${percent(partyWins)} of ${counted(fights, 'fight')} (95% interval ${interval.map(percent).join(' to ')}; seed ${seed})`,
    `The foes win ${percent(foeWins)}, and ${percent(draws)} are draws. A fight lasts ${meanRounds.toFixed(1)} rounds on average.`,
    `Party wins going first: ${share(winsGoingFirst)}. Going second: ${share(winsGoingSecond)}.`,
    ...['', 'Chance to end the fight down:', ...falls.map(({ name, share: fell }) => `  ${percent(fell).padStart(6)}  ${name}`)],
    ...['', `Tactics assumed: ${PLAIN_TACTICS}`],
  ];
}

export async function simulate(file: string, options: Output & { fights: string; seed: string }): Promise<void> {
  const fights = parseOrExplain(whole(1, MOST_FIGHTS), options.fights, '--fights');
  const seed = parseOrExplain(whole(0, 2 ** 32 - 1), options.seed, '--seed');
  const { state } = await fromFile(file, ENCOUNTER_BYTES, (bytes) => {
    const encounter = readEncounterFile(bytes);
    requireBothSides(encounter);
    return openTable(encounter, chanceWith(seededDice(seed)));
  });
  const forecaster = new Forecaster(state, everyone(state), seed);
  for (let step = 1; step <= BAR; step++) {
    forecaster.play(Math.round((fights * step) / BAR) - forecaster.fights);
    if (process.stderr.isTTY) process.stderr.write(step < BAR ? `\r${'█'.repeat(step).padEnd(BAR, '░')} ${forecaster.fights}` : '\r\x1b[K');
  }
  const forecast = forecaster.forecast();
  print(options, { ...forecast, seed, tactics: PLAIN_TACTICS }, () => report(forecast, seed));
}
