import { useSignal } from '@preact/signals';
import { marked } from 'marked';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const PAGES = import.meta.glob<string>('../../docs/{board,minimal,trow,chase}.md', { query: '?raw', import: 'default', eager: true });

const slug = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w ]/g, '')
    .replaceAll(' ', '-');

/** The manual's own pages, so that the rules are written once. `at` is such as "minimal.md#parry". */
export function Reference({ at }: { at: string }): JSX.Element {
  const place = useSignal(at);
  const article = useRef<HTMLElement>(null);
  const [page, heading] = place.value.split('#');
  useEffect(() => {
    const headings = [...(article.current?.querySelectorAll('h1, h2, h3') ?? [])];
    (headings.find((element) => slug(element.textContent ?? '') === heading) ?? headings[0])?.scrollIntoView();
    const follow = (event: MouseEvent): void => {
      const href = (event.target as Element).closest('a')?.getAttribute('href');
      if (!href) return;
      event.preventDefault();
      if (href.startsWith('#')) place.value = page + href;
      else if (`../../docs/${href.split('#')[0]}` in PAGES) place.value = href;
    };
    article.current?.addEventListener('click', follow);
    return () => article.current?.removeEventListener('click', follow);
  }, [place.value]);
  // These are our own pages, fixed at build time.
  return (
    <article
      ref={article}
      class="reference"
      dangerouslySetInnerHTML={{ __html: marked(PAGES[`../../docs/${page}`] ?? '', { async: false }) }}
    />
  );
}
