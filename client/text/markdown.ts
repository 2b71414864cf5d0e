import { type ComponentChildren, isValidElement, toChildArray, type VNode } from 'preact';
import type { Entry } from '../../shared/table/history.ts';
import { undoneIn } from './undone.ts';
import { narrator } from './wording.ts';

/** What people have typed stays text: on one line, with nothing that Markdown or HTML would act on. */
export const escaped = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>#|~&!@$]|:(?=\/\/)|(?<=www)\./gi, '\\$&');

function markdownOf(children: ComponentChildren): string {
  const parts = toChildArray(children).map((child) => {
    if (!isValidElement(child)) return escaped(String(child));
    const { type, props } = child as VNode<{ children?: ComponentChildren; class?: string }>;
    const inner = markdownOf(props.children);
    if (type === 'b') return `**${inner}**`;
    if (type === 'br') return '; ';
    return props.class?.startsWith('die') ? `\\[${inner}\\]` : inner;
  });
  return parts.join('');
}

/** The log as one person was sent it. */
export function logAsMarkdown(title: string, entries: Entry[], lifeUnit: string): string {
  const [narrate, undone] = [narrator(lifeUnit), undoneIn(entries)];
  const lines = entries.flatMap(({ n, events }) =>
    events.flatMap(narrate).flatMap((line) => {
      if (!line) return [];
      const text = `${undone.has(n) ? '(undone) ' : ''}${markdownOf(line.head)}${line.detail ? ` (${markdownOf(line.detail).trim()})` : ''}`;
      return line.tone === 'heading' ? `\n## ${text}\n` : `- ${text}`;
    }),
  );
  return `# ${escaped(title)}\n\n${lines.join('\n')}\n`;
}
