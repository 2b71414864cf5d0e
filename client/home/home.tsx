import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Links, PAGES } from '../../shared/protocol.ts';
import { call, Refused, wordsFor } from '../net/api.ts';
import { recall, remember, visits } from '../net/remembered.ts';
import { FileButton } from '../ui/files.tsx';
import { Check, Field, Form } from '../ui/form.tsx';
import { useLoaded } from '../ui/use-loaded.ts';

const BASE = new URL('.', location.href).href;
const ROLES = { gm: 'GM', invite: 'player', player: 'player', spectator: 'watching' };

const problem = signal('');
const busy = signal(false);
/** What to do again once the host key has been given. */
const waitingForKey = signal<(() => void) | undefined>();

async function openTable(path: string, body: unknown): Promise<void> {
  if (busy.value) return;
  [busy.value, problem.value] = [true, ''];
  try {
    const { links } = await call<{ links: Links }>(BASE, path, { body, key: recall('host key') });
    location.href = `${PAGES.gm}${new URL(links.gm).hash}`;
  } catch (error) {
    if (error instanceof Refused && error.status === 401) waitingForKey.value = () => openTable(path, body);
    problem.value = wordsFor(error);
  }
  busy.value = false;
}

/** An exported table is a zip. Anything else is taken for an encounter, and only then are the rules fetched to read it. */
async function openFile(file: File): Promise<void> {
  try {
    if ((await file.slice(0, 2).text()) === 'PK' || file.name.endsWith('.longreach')) return await openTable('import', file);
    await import('../table/no-eval.ts');
    const { encounterJson, ENCOUNTER_BYTES } = await import('../../shared/formats/encounter.ts');
    await openTable('tables', { encounter: encounterJson(new Uint8Array(await file.slice(0, ENCOUNTER_BYTES + 1).arrayBuffer())) });
  } catch (error) {
    problem.value = `${file.name}: ${wordsFor(error)}`;
  }
}

function Listed(): JSX.Element | null {
  const { value: tables } = useLoaded(() => call<{ name: string; key: string }[]>(BASE, 'listed', { method: 'GET' }));
  if (!tables?.length) return null;
  return (
    <section class="card">
      <h2>Open to watch</h2>
      <ul class="list">
        {tables.map(({ key, name }) => (
          <li key={key}>
            <a href={`${PAGES.spectator}#${key}`}>{name}</a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function HostKey({ retry }: { retry(): void }): JSX.Element {
  return (
    <Form
      class="card row"
      onSend={(filled) => {
        remember('host key', filled.text('key').trim());
        retry();
      }}
    >
      <Field label="Host key" name="key" type="password" required ref={(input: HTMLElement | null) => input?.focus()} />
      <button type="submit">Go on</button>
    </Form>
  );
}

function Visits(): JSX.Element | null {
  if (visits().length === 0) return null;
  return (
    <section class="card">
      <h2>Your tables</h2>
      <ul class="list">
        {visits().map(({ key, name, role }) => (
          <li key={key}>
            <a href={`${PAGES[role]}#${key}`}>{name}</a>
            <span class="dim">{ROLES[role]}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Home(): JSX.Element {
  return (
    <main class="home">
      <header>
        <h1>Longreach</h1>
        <p>A tabletop that knows the rules. Old-school fights and chases, played live from a link.</p>
        <div class="row">
          <button type="button" class="primary" onClick={() => openTable('tables', { sample: 'minimal' })}>
            Try a sample fight
          </button>
          <button type="button" onClick={() => openTable('tables', { sample: 'trow' })}>
            Try the Trow sample
          </button>
        </div>
      </header>
      <p role="alert" class="problem">
        {problem}
      </p>
      {waitingForKey.value && <HostKey retry={waitingForKey.value} />}
      <Visits />
      <Listed />
      <Form class="card form" onSend={(filled) => openTable('tables', { name: filled.text('name'), ruleset: filled.text('ruleset') })}>
        <h2>Run a game</h2>
        <Field label="Table name" name="name" maxLength={60} placeholder="A new table" />
        <fieldset>
          <legend>Rules</legend>
          <Check
            type="radio"
            name="ruleset"
            value="minimal"
            defaultChecked
            label={
              <>
                <b>Minimal.</b> No roll to hit, turns go back and forth, and the longer weapon strikes first.
              </>
            }
          />
          <Check
            type="radio"
            name="ruleset"
            value="trow"
            label={
              <>
                <b>Trow.</b> Pools of d6, whole sides act together, readied bows and saves against death.
              </>
            }
          />
        </fieldset>
        <button type="submit" class="primary">
          Start a table
        </button>
        <FileButton onFile={openFile}>Open an encounter or an exported table</FileButton>
      </Form>
      <footer class="dim">
        Rules after two old-school blog posts, "Minimalistic D&D-like" and "Trow Fortress". Icons from game-icons.net, CC BY 3.0.
      </footer>
    </main>
  );
}
