import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { LIMITS } from '../../shared/engine/limits.ts';
import type { Admission } from '../../shared/protocol.ts';
import { call, Refused, wordsFor } from '../net/api.ts';
import { forgetVisit, recall, remember, rememberVisit, visits } from '../net/remembered.ts';
import { Field, Form } from '../ui/form.tsx';
import { Room } from './room.tsx';
import { BASE, takeSeat, view } from './session.ts';

const RETRY_MS = 2000;

const invitedTo = signal<Admission['table'] | undefined>();
const problem = signal('');
const shutOut = signal(false);
const joining = signal(false);

/** Chat programs add punctuation to the end of a link. */
const linkKey = /^#([A-Za-z]*)/.exec(location.hash)?.[1] ?? '';

function sit(key: string, invite?: string): void {
  let build: string | undefined;
  [invitedTo.value, problem.value] = [undefined, ''];
  const admitted = ({ table, role, build: served }: Admission): void => {
    rememberVisit({ id: table.id, name: table.name, role, key, ...(invite && { invite }) });
    build ??= served;
    // A page left open across an upgrade would not understand the new server.
    if (build !== served) location.reload();
  };
  takeSeat(key, admitted, (why) => {
    forgetVisit(key);
    // The seat is gone, but the players' link may still be good for a new one.
    if (invite) location.reload();
    else [problem.value, shutOut.value] = [why, true];
  });
}

/** Only the players' link needs a word with the server first: it leads to this browser's seat, or asks for a name. */
export async function enter(): Promise<void> {
  const seat = visits().find((visit) => visit.invite === linkKey);
  if (seat) return sit(seat.key, linkKey);
  try {
    const { role, table } = await call<Admission>(BASE, 'key', { key: linkKey, method: 'GET' });
    const earlier = visits().find((visit) => visit.id === table.id && visit.role === 'player');
    if (role !== 'invite') sit(linkKey);
    else if (earlier) sit(earlier.key, linkKey);
    else [invitedTo.value, problem.value] = [table, ''];
  } catch (error) {
    [problem.value, shutOut.value] = [wordsFor(error), error instanceof Refused && error.status === 401];
    if (!shutOut.value) setTimeout(enter, RETRY_MS);
  }
}

async function join(name: string, { id, name: table }: Admission['table']): Promise<void> {
  if (joining.value) return;
  joining.value = true;
  try {
    const { key } = await call<{ key: string }>(BASE, 'seats', { key: linkKey, body: { name } });
    remember('name', name);
    rememberVisit({ id, name: table, role: 'player', key, invite: linkKey });
    sit(key, linkKey);
  } catch (error) {
    problem.value = wordsFor(error);
  }
  joining.value = false;
}

function Doorway({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <main class="doorway">
      <div class="card form">
        <h1>{title}</h1>
        {children}
        <p role="alert" class="problem">
          {problem}
        </p>
      </div>
    </main>
  );
}

export function Entrance(): JSX.Element {
  const table = invitedTo.value;
  if (shutOut.value) {
    return (
      <Doorway title="No way in">
        <a href=".">Go to the home page</a>
      </Doorway>
    );
  }
  if (view.value) return <Room />;
  if (!table) return <Doorway title="Finding the table…" />;
  return (
    <Doorway title={table.name}>
      <Form onSend={(filled) => join(filled.text('name'), table)}>
        <Field label="Your name" name="name" required autofocus maxLength={LIMITS.nameLength} defaultValue={recall('name') ?? ''} />
        <button type="submit" class="primary">
          Join
        </button>
      </Form>
    </Doorway>
  );
}
