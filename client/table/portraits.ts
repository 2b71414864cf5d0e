import { type Signal, signal } from '@preact/signals';
import { request } from '../net/api.ts';
import { BASE, seatKey } from './session.ts';

export interface Likeness {
  url: string;
  bitmap: ImageBitmap;
}

const likenesses = new Map<string, Signal<Likeness | undefined>>();

async function fetchLikeness(id: string): Promise<Likeness> {
  const blob = await (await request(BASE, `portraits/${id}`, { key: seatKey(), method: 'GET' })).blob();
  return { url: URL.createObjectURL(blob), bitmap: await createImageBitmap(blob) };
}

/** Fetched with the seat's key the first time that it is wanted. Until then, or if that fails, the icon stands in. */
export function likenessOf(id: string | undefined): Likeness | undefined {
  if (!id) return undefined;
  if (!likenesses.has(id)) {
    const likeness = signal<Likeness | undefined>();
    likenesses.set(id, likeness);
    fetchLikeness(id).then(
      (loaded) => (likeness.value = loaded),
      () => likenesses.delete(id),
    );
  }
  return likenesses.get(id)?.value;
}
