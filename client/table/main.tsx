import './no-eval.ts';
import { render } from 'preact';
import { Entrance, enter } from './entrance.tsx';
import '../styles/base.css';
import '../styles/room.css';
import '../styles/menus.css';
import '../styles/panels.css';
import '../styles/log.css';
import '../styles/charts.css';
import '../styles/overlays.css';
import '../styles/phone.css';

// Another table's link differs only after the #, which by itself loads nothing.
addEventListener('hashchange', () => location.reload());

render(<Entrance />, document.getElementById('app') as HTMLElement);
void enter();
