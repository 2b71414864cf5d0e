import type { JSX } from 'preact';
import { LIMITS } from '../../shared/engine/limits.ts';
import type { Scene } from '../../shared/engine/scenery.ts';
import { writeEncounter } from '../../shared/formats/write-encounter.ts';
import type { Intent } from '../../shared/table/intents.ts';
import { scene, viewedScene } from '../table/focus.ts';
import { act, view } from '../table/session.ts';
import { type Tool, tool } from '../table/tools.ts';
import { download, FileButton } from '../ui/files.tsx';
import { Field, Form, inputOf, Select } from '../ui/form.tsx';
import { LiveField } from '../ui/live-field.tsx';
import { Menu } from '../ui/menu.tsx';
import { toggle } from './board-tools.tsx';
import { Do } from './do.tsx';

const SKETCHING: [Tool, string][] = [
  ['entrance', 'Entrance'],
  ['floor', 'Floor'],
  ['rock', 'Rock'],
  ['wall', 'Wall'],
  ['door', 'Door'],
  ['erase', 'Erase'],
  ['reveal', 'Reveal'],
  ['cover', 'Cover'],
];

const KINDS: Record<string, Partial<Scene>> = {
  'An open floor': {},
  'Solid rock, to dig rooms in': { dug: true, fog: 'sight', width: 32, height: 24 },
  'Theatre of the mind': { kind: 'abstract', width: 14, height: 9 },
};

export const importFile = async (file: File): Promise<void> => (await import('../prep/import-file.tsx')).importFile(file);

async function addScene(name: string, kind: string): Promise<void> {
  const before = Object.keys(view.value.scenes);
  if (await act({ type: 'addScene', outline: { name, ...KINDS[kind] } }))
    viewedScene.value = Object.keys(view.value.scenes).find((id) => !before.includes(id)) ?? '';
}

function SceneSettings(): JSX.Element {
  const { id, name, kind, fog, sight, width, height, notes, picture } = scene.value;
  const set = (patch: Extract<Intent, { type: 'editScene' }>['patch']): Promise<boolean> => act({ type: 'editScene', scene: id, patch });
  const size = { type: 'number', min: 4, max: LIMITS.boardSide };
  return (
    <>
      {kind === 'gridded' && (
        <div class="row wrap small">
          {SKETCHING.map(([name, label]) => (
            <button key={name} type="button" aria-pressed={tool.value === name} onClick={() => toggle(name)}>
              {label}
            </button>
          ))}
        </div>
      )}
      <div class="fields">
        <LiveField wide label="Scene name" value={name} maxLength={LIMITS.nameLength} commit={(text) => set({ name: text })} />
        {kind === 'gridded' && (
          <>
            <Select
              label="Fog"
              options={[
                ['off', 'off'],
                ['sight', 'by sight'],
                ['hand', 'by hand'],
              ]}
              value={fog}
              onChange={(event: Event) => set({ fog: inputOf(event).value as Scene['fog'] })}
            />
            <LiveField
              label="Sight (0: no limit)"
              type="number"
              min={0}
              value={`${sight}`}
              commit={(text) => set({ sight: Number(text) })}
            />
          </>
        )}
        {!picture && <LiveField label="Width" {...size} value={`${width}`} commit={(text) => set({ width: Number(text) })} />}
        {!picture && <LiveField label="Height" {...size} value={`${height}`} commit={(text) => set({ height: Number(text) })} />}
        <LiveField
          wide
          prose
          label="Your notes on this scene"
          value={notes}
          maxLength={LIMITS.notesLength}
          commit={(text) => set({ notes: text })}
        />
      </div>
      <div class="row wrap small">
        <button type="button" onClick={() => download(`${name}.json`, writeEncounter(view.value, scene.value))}>
          Save encounter
        </button>
        <Do intent={{ type: 'removeScene', scene: id }}>Delete scene</Do>
      </div>
    </>
  );
}

export function Scenes(): JSX.Element {
  const { scenes, table } = view.value;
  return (
    <>
      <div class="row wrap small">
        <Menu label="New scene…">
          {() => (
            <Form onSend={(filled) => addScene(filled.text('name'), filled.text('kind'))}>
              <Field label="Name" name="name" required maxLength={LIMITS.nameLength} />
              <Select label="Kind" name="kind" options={Object.keys(KINDS)} />
              <button type="submit" class="primary">
                Make it
              </button>
            </Form>
          )}
        </Menu>
        <FileButton onFile={importFile}>Import a map or encounter</FileButton>
      </div>
      <ul class="list">
        {Object.values(scenes).map(({ id, name }) => (
          <li key={id}>
            <button type="button" class="quiet start" aria-pressed={id === scene.value.id} onClick={() => (viewedScene.value = id)}>
              {name}
            </button>
            {id === table.scene ? (
              <span class="dim">on show</span>
            ) : (
              <Do name={`Show ${name}`} intent={{ type: 'showScene', scene: id }}>
                Show
              </Do>
            )}
          </li>
        ))}
      </ul>
      <SceneSettings />
      <LiveField
        wide
        prose
        label="Your campaign notes"
        value={table.notes}
        maxLength={LIMITS.journalLength}
        commit={(notes) => act({ type: 'editTable', patch: { notes } })}
      />
    </>
  );
}
