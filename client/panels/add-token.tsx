import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { guessIcon } from '../../shared/content/icons.ts';
import { LIMITS } from '../../shared/engine/limits.ts';
import type { Sheet } from '../../shared/table/sheets.ts';
import { act } from '../table/session.ts';
import { closeDialog } from '../ui/dialog.tsx';
import { Field, Form } from '../ui/form.tsx';
import { SheetField } from './sheet-editor.tsx';

const FIELDS = ['name', 'maxLife', 'side', 'weapon', 'armor', 'shield', 'hidden'];

export function AddToken(): JSX.Element {
  const sheet = useSignal<Sheet>({ name: 'Goblin', maxLife: 3, side: 'foes', weapon: 'club' });
  const add = async (count: number): Promise<void> => {
    const { name = '', weapon } = sheet.value;
    if (await act({ type: 'add', members: [{ sheet: { ...sheet.value, icon: guessIcon(name, weapon, false) }, count }] })) closeDialog();
  };
  return (
    <Form onSend={(filled) => add(filled.number('count'))}>
      <div class="fields">
        {FIELDS.map((field) => (
          <SheetField key={field} field={field} sheet={sheet.value} change={(patch) => (sheet.value = { ...sheet.value, ...patch })} />
        ))}
        <Field label="How many" name="count" type="number" min={1} max={LIMITS.combatants} defaultValue="1" required />
      </div>
      <button type="submit" class="primary">
        Place
      </button>
    </Form>
  );
}
