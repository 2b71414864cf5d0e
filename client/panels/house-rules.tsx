import type { JSX } from 'preact';
import type { Settings } from '../../shared/engine/state.ts';
import { RULESETS } from '../../shared/rulesets.ts';
import { act, isGm, rules, view } from '../table/session.ts';
import { SETTINGS } from '../text/labels.ts';
import { inputOf, Select } from '../ui/form.tsx';

/** A setting that no ruleset claims belongs to every table. */
function applies(setting: keyof Settings): boolean {
  return rules.value.settings.includes(setting) || Object.values(RULESETS).every((ruleset) => !ruleset.settings.includes(setting));
}

export function HouseRules(): JSX.Element {
  return (
    <>
      <h2>{rules.value.name}, with these house rules</h2>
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
