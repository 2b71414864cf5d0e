import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { LIMITS } from '../../shared/engine/limits.ts';
import { everyone } from '../../shared/engine/state.ts';
import { BadInput } from '../../shared/formats/bad-input.ts';
import { ENCOUNTER_BYTES, encounterJson, readEncounter } from '../../shared/formats/encounter.ts';
import { MAP_BYTES, type MapImported } from '../../shared/protocol.ts';
import { RULESETS } from '../../shared/rulesets.ts';
import { upload, wordsFor } from '../net/api.ts';
import { Do } from '../panels/do.tsx';
import { scene, viewedScene } from '../table/focus.ts';
import { act, BASE, rules, seatKey, view } from '../table/session.ts';
import { tool } from '../table/tools.ts';
import { closeDialog, openDialog } from '../ui/dialog.tsx';
import { Field, Form } from '../ui/form.tsx';

type Grid = { columns: number } | { cell: number; left: number; top: number };

/** An encounter is JSON that names a ruleset or a side. Anything else is for the server's map readers. */
async function encounterIn(file: File): Promise<object | undefined> {
  const bytes = new Uint8Array(await file.slice(0, ENCOUNTER_BYTES + 1).arrayBuffer());
  if (!/\.json5?$/i.test(file.name) || bytes.length > ENCOUNTER_BYTES) return undefined;
  const json = encounterJson(bytes) as object;
  return Object.keys(json ?? {}).some((key) => /^(ruleset|party|foes)$/i.test(key.trim())) ? json : undefined;
}

/** A table that has its party keeps it, so the file's own player characters are left out. */
async function loadEncounter(json: object): Promise<string[]> {
  const { name, ruleset, scene: outline, plan, members } = readEncounter(json);
  if (ruleset !== view.value.table.ruleset)
    throw new BadInput(`This encounter is for ${RULESETS[ruleset].name}, and this table plays ${rules.value.name}.`);
  const hasParty = everyone(view.value).some((one) => one.side === 'party' && !one.npc);
  const leftOut = members.filter(({ sheet }) => hasParty && sheet.side === 'party' && !sheet.npc);
  const added = await act({
    type: 'addScene',
    outline: { ...outline, name },
    plan,
    members: members.filter((member) => !leftOut.includes(member)),
  });
  if (!added) throw new BadInput('Nothing was added.');
  return leftOut.length > 0
    ? [`This table has its own party, so these were left out: ${leftOut.map(({ sheet }) => sheet.name).join(', ')}.`]
    : [];
}

function GridFinder({ file, guess, found }: { file: File; guess: number; found(grid: Grid): void }): JSX.Element {
  const url = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  const box = useSignal<{ left: number; top: number; side: number; scale: number } | undefined>();
  const track = (event: PointerEvent): void => {
    const { naturalWidth, clientWidth } = event.currentTarget as HTMLImageElement;
    const { offsetX, offsetY } = event;
    if (event.type === 'pointerdown') box.value = { left: offsetX, top: offsetY, side: 0, scale: naturalWidth / clientWidth };
    else if (event.buttons && box.value) box.value = { ...box.value, side: Math.max(offsetX - box.value.left, offsetY - box.value.top) };
  };
  const { left = 0, top = 0, side = 0, scale = 1 } = box.value ?? {};
  return (
    <>
      <Form class="row wrap" onSend={(filled) => found({ columns: filled.number('columns') })}>
        <Field
          label="How many squares across is it?"
          name="columns"
          type="number"
          min={4}
          max={LIMITS.boardSide}
          defaultValue={`${guess}`}
          required
        />
        <button type="submit" class="primary">
          Use this number
        </button>
        <button type="button" disabled={side < 4} onClick={() => found({ cell: side * scale, left: left * scale, top: top * scale })}>
          Use the square I dragged
        </button>
      </Form>
      <p class="dim">Or drag over one square of the picture, from its top left corner.</p>
      <div class="grid-finder">
        <div>
          <img src={url} alt="The map" draggable={false} onPointerDown={track} onPointerMove={track} />
          {side >= 4 && <i style={{ backgroundSize: `${side}px ${side}px`, backgroundPosition: `${left}px ${top}px` }} />}
        </div>
      </div>
    </>
  );
}

function chooseEntrance(): void {
  tool.value = 'entrance';
  closeDialog();
}

function Importing({ file }: { file: File }): JSX.Element {
  const state = useSignal<{ sent?: number; problem?: string; guess?: number; notices?: string[] }>({ sent: 0 });
  const run = async (grid?: Grid): Promise<void> => {
    const before = Object.keys(view.value.scenes);
    try {
      state.value = { sent: 0 };
      if (file.size > MAP_BYTES) throw new BadInput(`This is larger than the limit of ${MAP_BYTES / 1e6} MB.`);
      const encounter = await encounterIn(file);
      const query = new URLSearchParams(Object.entries({ name: file.name, ...grid }).map(([key, value]) => [key, `${value}`]));
      const result = encounter
        ? { needsGrid: false, width: 0, notices: await loadEncounter(encounter) }
        : await upload<MapImported>(BASE, `maps?${query}`, seatKey(), file, (sent) => (state.value = { sent }));
      state.value = result.needsGrid ? { guess: result.width } : { notices: result.notices };
      viewedScene.value =
        ('scene' in result && result.scene) || (Object.keys(view.value.scenes).find((id) => !before.includes(id)) ?? viewedScene.value);
    } catch (error) {
      state.value = { problem: `${file.name}: ${wordsFor(error)}` };
    }
  };
  useEffect(() => void run(), []);
  const { sent, problem, guess, notices } = state.value;
  return (
    <div class="form">
      {sent !== undefined && <progress aria-label="Progress" value={sent < 1 ? sent : undefined} />}
      {sent !== undefined && <p role="status">{sent < 1 ? 'Sending…' : 'Reading it…'}</p>}
      {problem && (
        <p role="alert" class="problem">
          {problem}
        </p>
      )}
      {guess !== undefined && <GridFinder file={file} guess={guess} found={run} />}
      {notices && (
        <>
          <p>
            <b>{scene.value.name}</b> is ready, {scene.value.width} by {scene.value.height} squares. The players do not see it yet. When you
            show it, the party arrives at the blue marker, which Entrance moves.
          </p>
          {notices.map((notice) => (
            <p key={notice} class="dim">
              {notice}
            </p>
          ))}
          <div class="row wrap">
            <Do class="primary" intent={{ type: 'showScene', scene: scene.value.id }} after={closeDialog}>
              Show it now
            </Do>
            <button type="button" onClick={chooseEntrance}>
              Choose the entrance
            </button>
            <button type="button" onClick={closeDialog}>
              Prepare it first
            </button>
          </div>
        </>
      )}
    </div>
  );
}

export const importFile = (file: File): void => openDialog('Import', <Importing key={file} file={file} />, true);
