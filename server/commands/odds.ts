import { ENCOUNTER_BYTES, readEncounterFile } from '../../shared/formats/encounter.ts';
import { firstBlow } from '../../shared/lab/first-blow.ts';
import { fromFile, type Output, percent, print } from './files.ts';

export async function odds(file: string, output: Output): Promise<void> {
  const { damage, mean, attacker, target, weapon } = await fromFile(file, ENCOUNTER_BYTES, (bytes) => firstBlow(readEncounterFile(bytes)));
  print(output, { damage, mean }, () => [
    `${attacker} attacks ${target} (${weapon}): ${mean.toFixed(2)} damage on average`,
    '',
    ...damage.map((chance, amount) => `${`${amount}`.padStart(4)}  ${percent(chance).padStart(6)}  ${'█'.repeat(Math.round(chance * 50))}`),
  ]);
}
