// Decodes a JPEG and encodes it again with sharp's defaults, a number of times. Prints how many ms each took.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';

const [file, count] = process.argv.slice(2);
const picture = readFileSync(file);
sharp.cache(false);

const times = [];
while (times.length < Number(count)) {
  const start = performance.now();
  await sharp(picture).jpeg().toBuffer();
  times.push(performance.now() - start);
}
console.log(JSON.stringify(times));
