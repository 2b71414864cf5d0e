import type { JSX } from 'preact';
import { GM } from '../../shared/engine/events.ts';
import { LIMITS } from '../../shared/engine/limits.ts';
import type { Intent } from '../../shared/table/intents.ts';
import { notify } from '../table/notices.ts';
import { act, me, past, view } from '../table/session.ts';
import { type Filled, Form } from '../ui/form.tsx';

const COMMANDS = 'Try /roll 2d6, /secret 2d6, /w NAME words, or /gm words.';

/** A mistyped whisper must never be said aloud, so what is not understood is not sent. */
function whisper(rest: string): Intent | string {
  const people = [{ id: GM, name: 'GM' }, ...Object.values(view.value.seats)];
  const addressed = people
    .filter(({ name }) => rest.toLowerCase().startsWith(`${name.toLowerCase()} `))
    .sort((a, b) => b.name.length - a.name.length);
  const [to, namesake] = addressed;
  if (!to) return `Whisper to whom? ${people.map(({ name }) => name).join(', ')}.`;
  if (namesake?.name.length === to.name.length) return `Two people here are called ${to.name}. One can take another name under People.`;
  return { type: 'say', to: to.id, text: rest.slice(to.name.length) };
}

function intentIn(line: string): Intent | string {
  const [, command, rest = ''] = /^\/(\S*)\s*(.*)$/.exec(line) ?? [];
  if (command === undefined) return { type: 'say', text: line };
  if (/^(r|roll)$/i.test(command)) return { type: 'roll', dice: rest || '1d6' };
  if (/^(secret|sr|gr|gmroll)$/i.test(command)) return { type: 'roll', dice: rest || '1d6', secret: true };
  if (/^(w|whisper)$/i.test(command)) return whisper(rest);
  return /^gm$/i.test(command) ? whisper(`GM ${rest}`) : COMMANDS;
}

function send(filled: Filled): void {
  const line = filled.text('line').trim();
  const intent = line && intentIn(line);
  if (typeof intent !== 'string') void act(intent).then((sent) => sent && filled.text('line') === filled.now('line') && filled.reset());
  else if (intent) notify(intent);
}

export function Chat(): JSX.Element | null {
  if (past.value || (me.value.role === 'spectator' && !view.value.settings.spectatorsChat)) return null;
  return (
    <Form class="chat" onSend={send}>
      <input
        name="line"
        aria-label="Chat"
        aria-keyshortcuts="C"
        placeholder="Say something, or /roll 2d6"
        autocomplete="off"
        maxLength={LIMITS.chatLength}
      />
    </Form>
  );
}
