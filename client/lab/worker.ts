import '../table/no-eval.ts';
import type { Combatant } from '../../shared/engine/combatant.ts';
import type { TableState } from '../../shared/engine/state.ts';
import { type Forecast, Forecaster, withFoes } from '../../shared/lab/forecast.ts';

export interface Question {
  state: TableState;
  members: Combatant[];
  foes: number;
  fights: number;
  seed: number;
}

export interface Findings {
  progress: number;
  forecast: Forecast;
  /** The party's chance against each number of foes. */
  curve: { foes: number; partyWins: number }[];
}

const BATCHES = 20;
const CURVE_POINTS = 12;

addEventListener('message', ({ data: { state, members, foes, fights, seed } }: MessageEvent<Question>) => {
  const forecaster = new Forecaster(state, withFoes(members, foes), seed);
  const step = Math.ceil((foes * 2) / CURVE_POINTS);
  const counts = Array.from({ length: Math.max(6, Math.floor((foes * 2) / step)) }, (_, index) => (index + 1) * step);
  const curve: Findings['curve'] = [];
  const report = (progress: number): void => postMessage({ progress, forecast: forecaster.forecast(), curve } satisfies Findings);
  for (let batch = 1; batch <= BATCHES; batch++) {
    forecaster.play(Math.ceil((fights * batch) / BATCHES) - forecaster.fights);
    report(batch / BATCHES / 2);
  }
  for (const count of counts) {
    curve.push({
      foes: count,
      partyWins: new Forecaster(state, withFoes(members, count), seed).play(Math.ceil(fights / 8)).forecast().partyWins,
    });
    report(0.5 + curve.length / counts.length / 2);
  }
});
