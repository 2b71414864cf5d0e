import { TILE_SIZES } from '../../shared/protocol.ts';
import type { TileLoader } from './picture.ts';

const RETRY_MS = 3000;

interface Held {
  bitmap?: ImageBitmap;
  /** The size and fog that it was last asked for with. */
  asked: string;
  used: boolean;
}

/** A map's picture, a tile at a time. Only those in view are kept, at the size that the zoom needs. */
export class Tiles {
  private readonly held = new Map<string, Held>();

  constructor(
    private readonly load: TileLoader,
    private readonly arrived: () => void,
  ) {}

  /** The best that is here now. A better one is fetched if the zoom or the fog calls for it. */
  get(picture: string, column: number, row: number, known: string, pixelsPerSquare: number): ImageBitmap | undefined {
    const size = TILE_SIZES.find((pixels) => pixels >= pixelsPerSquare * 0.9) ?? 256;
    const [key, asked] = [`${picture} ${column} ${row}`, `${size} ${known}`];
    const tile = this.held.get(key) ?? { asked: '', used: true };
    this.held.set(key, tile);
    tile.used = true;
    if (tile.asked === asked) return tile.bitmap;
    tile.asked = asked;
    this.load(picture, column, row, size).then(
      (bitmap) => {
        if (tile.asked !== asked) return bitmap?.close();
        tile.bitmap?.close();
        tile.bitmap = bitmap;
        this.arrived();
      },
      () =>
        setTimeout(() => {
          tile.asked = '';
          this.arrived();
        }, RETRY_MS),
    );
    return tile.bitmap;
  }

  /** Lets go of those that have not been asked for since the last call. */
  sweep(): void {
    for (const [key, tile] of this.held) {
      if (!tile.used) {
        tile.bitmap?.close();
        tile.asked = '';
        this.held.delete(key);
      }
      tile.used = false;
    }
  }
}
