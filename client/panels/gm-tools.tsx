import type { JSX } from 'preact';
import { standing } from '../../shared/engine/fighters.ts';
import { computer, nextMonster } from '../table/computer.ts';
import { scene, viewedScene } from '../table/focus.ts';
import { act, entries, offers, view } from '../table/session.ts';
import { openDialog } from '../ui/dialog.tsx';
import { Check } from '../ui/form.tsx';
import { Icon } from '../ui/icon.tsx';
import { Menu } from '../ui/menu.tsx';
import { Do } from './do.tsx';
import { ChaseOptions, FightOptions, MoodCall, RestCall, RulingCall, SaveCall } from './gm-forms.tsx';

// What only a GM who is preparing needs is fetched when they ask for it.
async function openMonsters(): Promise<void> {
  const { Monsters } = await import('../prep/monsters.tsx');
  openDialog('Monsters', <Monsters />, true);
}

async function openLab(): Promise<void> {
  const { Lab } = await import('../lab/lab.tsx');
  openDialog('The lab', <Lab />, true);
}

function Morale(): JSX.Element | null {
  const [last] = entries.value.at(-1)?.events ?? [];
  const runners = last && 'runners' in last && Array.isArray(last.runners) ? last.runners : [];
  if (runners.length > 0) {
    return (
      <p class="row reminder">
        <span>{last?.type === 'moraleTested' ? 'Their morale breaks.' : 'If they have had enough:'}</span>
        <Do class="primary" intent={{ type: 'startChase', runners: 'foes', targets: runners }}>
          They run
        </Do>
      </p>
    );
  }
  if (!view.value.fight.moraleDue) return null;
  return (
    <p class="row reminder">
      <span>The foes have taken losses.</span>
      <Do class="primary" intent={{ type: 'testMorale', targets: standing(view.value, 'foes').map((foe) => foe.id) }}>
        Test morale
      </Do>
      <Do intent={{ type: 'waiveMorale' }}>Not now</Do>
    </p>
  );
}

function Computer(): JSX.Element {
  const { round } = view.value.fight;
  const monster = nextMonster();
  const always = computer.value?.until === 'stopped';
  return (
    <>
      {monster && !always && (
        <span class="split">
          <button
            type="button"
            aria-keyshortcuts="K"
            onClick={() => (computer.value = { until: 'turn', who: monster.id, turnsLeft: monster.turnsLeft })}
          >
            Play {monster.name}
          </button>
          <button
            type="button"
            aria-keyshortcuts="L"
            aria-label="Play all the foes"
            onClick={() => (computer.value = { until: 'side', round })}
          >
            All
          </button>
        </span>
      )}
      <Check
        label="Computer plays the foes"
        checked={always}
        onChange={() => (computer.value = always ? undefined : { until: 'stopped', round })}
      />
    </>
  );
}

function Bouts(): JSX.Element {
  const { fight, chase, table } = view.value;
  if (scene.value.id !== table.scene) {
    return (
      <>
        <Do class="primary" intent={{ type: 'showScene', scene: scene.value.id }}>
          Show this scene
        </Do>
        <button type="button" onClick={() => (viewedScene.value = '')}>
          Back to the table
        </button>
      </>
    );
  }
  if (chase.on) {
    return (
      <>
        <Do intent={{ type: 'endChase' }}>End chase</Do>
        <Check label="Open ground" checked={chase.open} onChange={() => act({ type: 'setGround', open: !chase.open })} />
      </>
    );
  }
  return (
    <>
      {fight.on ? (
        <Do intent={{ type: 'endFight' }}>End fight</Do>
      ) : (
        <span class="split">
          <Do class="primary" intent={{ type: 'startFight' }}>
            Start fight
          </Do>
          <Menu label="▾" name="Fight options">
            {() => <FightOptions />}
          </Menu>
        </span>
      )}
      <span class="split">
        <Do intent={{ type: 'startChase' }}>Start chase</Do>
        <Menu label="▾" name="Chase options">
          {() => <ChaseOptions />}
        </Menu>
      </span>
    </>
  );
}

export function GmTools(): JSX.Element {
  const { fight, chase, presence, table } = view.value;
  return (
    <section class="gm-tools small" aria-label="GM tools">
      <Bouts />
      <button type="button" onClick={openMonsters}>
        Monsters
      </button>
      <button type="button" onClick={openLab}>
        Lab
      </button>
      {offers('callSave') && <Menu label="Save…">{() => <SaveCall />}</Menu>}
      <Menu label="Mood…">{() => <MoodCall />}</Menu>
      <Menu label="Rest…">{() => <RestCall />}</Menu>
      <Menu label="Ruling…">{() => <RulingCall />}</Menu>
      <span class="spacer" />
      <button type="button" aria-disabled={!presence.canUndo} aria-keyshortcuts="Control+Z" onClick={() => act({ type: 'undo' })}>
        <Icon of="undo" />
        Undo
      </button>
      <button
        type="button"
        aria-label="Redo"
        title="Redo"
        aria-disabled={!presence.canRedo}
        aria-keyshortcuts="Control+Shift+Z"
        onClick={() => act({ type: 'redo' })}
      >
        <Icon of="redo" />
      </button>
      {(fight.on || chase.on) && scene.value.id === table.scene && (
        <div class="row wrap reminder">
          <Computer />
          <Morale />
        </div>
      )}
    </section>
  );
}
