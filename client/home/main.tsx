import { render } from 'preact';
import { remember } from '../net/remembered.ts';
import { Home } from './home.tsx';
import '../styles/base.css';
import '../styles/home.css';

// The server prints a link that carries its host key. It is kept, and taken out of the address bar.
const hostKey = new URLSearchParams(location.hash.slice(1)).get('host');
if (hostKey) {
  remember('host key', hostKey);
  history.replaceState(null, '', location.pathname);
}

render(<Home />, document.getElementById('app') as HTMLElement);
