import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { LIMITS } from '../../shared/engine/limits.ts';
import { everyone } from '../../shared/engine/state.ts';
import { type Chart, chartsFor, figureIn } from '../../shared/lab/charts.ts';
import { PLAIN_TACTICS } from '../../shared/lab/plain-tactics.ts';
import { parseName } from '../../shared/table/naming.ts';
import { present, selection } from '../table/focus.ts';
import { view } from '../table/session.ts';
import { percent } from '../text/line.tsx';
import { Columns, Rows } from '../ui/bars.tsx';
import { Field, Form, Select } from '../ui/form.tsx';
import { Pages } from '../ui/pages.tsx';
import type { Findings, Question } from './worker.ts';

const MOST_ROUNDS_SHOWN = 16;

/** The party as it stands, wherever it is, against the selected foes or else all of this scene's. */
function contenders(): Question['members'] {
  const chosen = selection.value.some((one) => one.side === 'foes') ? selection.value : present.value;
  const party = everyone(view.value).filter(
    (one) => one.side === 'party' && (one.scene === view.value.table.scene || present.value.includes(one)),
  );
  return [...party, ...chosen.filter((one) => one.side === 'foes')].filter((one) => !one.down);
}

function Results({ forecast, curve }: Findings): JSX.Element {
  const { fights, partyWins, interval, falls, rounds, meanRounds, winsGoingFirst, winsGoingSecond } = forecast;
  const order = [
    ['Going first', winsGoingFirst],
    ['Going second', winsGoingSecond],
  ] as const;
  return (
    <div class="halves">
      <p class="verdict">
        The party wins <b>{percent(partyWins)}</b>{' '}
        <span class="dim">
          of {fights} fights (95% interval: {interval.map((end) => `${(end * 100).toFixed(1)}%`).join(' to ')})
        </span>
      </p>
      <section>
        <h3>Chance to fall</h3>
        <Rows bars={falls.map(({ name, share }) => ({ label: name, share }))} say={percent} />
      </section>
      <section>
        <h3>The party's wins, by who opens</h3>
        <Rows bars={order.flatMap(([label, share]) => (share === null ? [] : { label, share }))} say={percent} />
      </section>
      <section>
        <h3>Rounds: {meanRounds.toFixed(1)} on average</h3>
        <Columns
          tall
          title="Rounds"
          bars={rounds.slice(0, MOST_ROUNDS_SHOWN).map((share, round) => ({ label: `${round}`, share }))}
          say={percent}
        />
      </section>
      <section>
        <h3>The party's wins, by number of foes</h3>
        <Columns
          tall
          title="Wins by number of foes"
          bars={curve.map(({ foes, partyWins: share }) => ({ label: `${foes}`, share }))}
          say={percent}
        />
      </section>
    </div>
  );
}

function Forecasting(): JSX.Element {
  const members = useMemo(contenders, []);
  const foes = members.filter((one) => one.side === 'foes').length;
  const findings = useSignal<Findings | undefined>();
  const running = useSignal(false);
  const worker = useRef<Worker | undefined>(undefined);
  const stop = (): void => {
    worker.current?.terminate();
    running.value = false;
  };
  const run = (count: number, fights: number): void => {
    stop();
    worker.current = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.current.onmessage = ({ data }: MessageEvent<Findings>) => {
      findings.value = data;
      if (data.progress === 1) stop();
    };
    const state = { ...view.value, chunks: {}, doors: {}, features: {}, beasts: {}, drawings: {} };
    worker.current.postMessage({ state, members, foes: count, fights, seed: Date.now() % 2 ** 31 } satisfies Question);
    [running.value, findings.value] = [true, undefined];
  };
  const ready = foes > 0 && foes < members.length;
  useEffect(() => {
    if (ready) run(foes, 5000);
    return stop;
  }, []);
  if (!ready) return <p class="dim">Put the party and some foes on the board, and the lab will say how their fight would go.</p>;
  return (
    <>
      <Form class="row wrap" onSend={(filled) => run(filled.number('foes'), filled.number('fights'))}>
        <Field label="Number of foes" name="foes" type="number" min={1} max={LIMITS.combatants} defaultValue={`${foes}`} required />
        <Select label="Fights" name="fights" options={['1000', '5000', '50000', '1000000']} defaultValue="5000" />
        <button type="submit" class="primary">
          Run
        </button>
        <button type="button" disabled={!running.value} onClick={stop}>
          Cancel
        </button>
      </Form>
      <p class="dim">
        Against {[...new Set(members.flatMap((one) => (one.side === 'foes' ? parseName(one.name).kind : [])))].join(', ')}: the selected
        foes, or with none selected, all in this scene.
      </p>
      <progress aria-label="Progress" value={findings.value?.progress ?? 0} />
      {findings.value && <Results {...findings.value} />}
      <p class="dim">Tactics assumed: {PLAIN_TACTICS}</p>
    </>
  );
}

function BalanceTable({ chart }: { chart: Chart }): JSX.Element {
  const top = Math.max(...chart.rows.flatMap((row) => row.values));
  return (
    <table>
      <caption>{chart.title}</caption>
      <thead>
        <tr>
          {[chart.corner, ...chart.columns].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {chart.rows.map(({ label, values }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {values.map((value, column) => (
              <td key={column} style={{ background: `rgb(224 169 59 / ${(value / top) * 0.35})` }}>
                {figureIn(chart, value)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Balance(): JSX.Element[] {
  return useMemo(() => chartsFor(view.peek().table.ruleset), []).map((chart) => <BalanceTable key={chart.title} chart={chart} />);
}

export const Lab = (): JSX.Element => <Pages pages={{ 'This fight': Forecasting, 'Balance tables': Balance }} />;
