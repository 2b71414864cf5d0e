import { RULESET_IDS } from '../../shared/engine/state.ts';
import { parseOrExplain } from '../../shared/formats/encounter.ts';
import { oneOf } from '../../shared/formats/lenient.ts';
import { type Chart, chartsFor, figureIn } from '../../shared/lab/charts.ts';
import { RULESETS } from '../../shared/rulesets.ts';
import { type Output, print } from './files.ts';

function table(chart: Chart): string[] {
  const line = (label: string, cells: string[]): string =>
    label.padEnd(11) + cells.map((cell, column) => cell.padStart((chart.columns[column]?.length ?? 0) + 3)).join('');
  const rows = chart.rows.map(({ label, values }) =>
    line(
      label,
      values.map((value) => figureIn(chart, value)),
    ),
  );
  return [`${RULESETS[chart.ruleset].name}: ${chart.title}`, line(chart.corner, chart.columns), ...rows, ''];
}

export function charts(options: Output & { ruleset?: string }): void {
  const rulesets = options.ruleset ? [parseOrExplain(oneOf('ruleset', RULESET_IDS), options.ruleset, '--ruleset')] : RULESET_IDS;
  const all = rulesets.flatMap(chartsFor);
  print(options, { charts: all }, () => all.flatMap(table));
}
