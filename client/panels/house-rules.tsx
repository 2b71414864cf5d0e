import type { JSX } from 'preact';
import type { Settings } from '../../shared/engine/state.ts';
import { RULESETS } from '../../shared/rulesets.ts';
import { act, isGm, rules, view } from '../table/session.ts';
import { SETTINGS } from '../text/labels.ts';
import { openDialog } from '../ui/dialog.tsx';
import { inputOf, Select } from '../ui/form.tsx';

/** A setting that no ruleset claims belongs to every table. */
function applies(setting: keyof Settings): boolean {
  return rules.value.settings.includes(setting) || Object.values(RULESETS).every((ruleset) => !ruleset.settings.includes(setting));
}

export async function openReference(at: string): Promise<void> {
  const { Reference } = await import('../prep/reference.tsx');
  openDialog('The rules', <Reference at={at} />, true);
}

export function HouseRules(): JSX.Element {
  return (
    <>
      <div class="row wrap">
        {Object.entries({ [rules.value.name]: view.value.table.ruleset, 'The board': 'board', Chases: 'chase' }).map(([title, page]) => (
          <button key={page} type="button" onClick={() => openReference(`${page}.md`)}>
            {title}
          </button>
        ))}
      </div>
      <h2>House rules</h2>
      {(Object.keys(SETTINGS) as (keyof Settings)[]).filter(applies).map((setting) => {
        const [about, off, on] = SETTINGS[setting];
        return (
          <Select
            key={setting}
            label={about}
            disabled={!isGm.value}
            options={[off, on]}
            value={view.value.settings[setting] ? on : off}
            onChange={(event: Event) => act({ type: 'changeSettings', patch: { [setting]: inputOf(event).value === on } })}
          />
        );
      })}
    </>
  );
}
