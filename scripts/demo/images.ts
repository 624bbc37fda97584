import { hash } from 'node:crypto';

/** Colours of the sky, the sun, and three terrain layers from back to front. */
const PALETTES = [
  ['#ecd9bd', '#d9794a', '#9fb0ae', '#5f7d88', '#2c4252'],
  ['#d5dfe0', '#fbf6e6', '#a3b39a', '#6b8468', '#394f44'],
  ['#e9cdb8', '#f8ecd0', '#bd9384', '#825f63', '#3f3744'],
];

/** Renders an SVG landscape as a placeholder for a photograph. Deterministic for a given `seed`. */
export function renderPlaceholderImage(subject: 'town' | 'water' | 'hills', seed: string): string {
  const bytes = hash('sha512', seed, 'buffer');
  let byteIndex = 0;
  const nextInt = (limit: number): number =>
    Math.floor(((bytes[byteIndex++ % bytes.length] ?? 0) / 256) * limit);
  const [sky, sun, ...layerColors] = PALETTES[subject === 'water' ? 0 : nextInt(PALETTES.length)] ?? [];

  const outlines = {
    hills: (y: number) => `M0 ${y}Q160 ${y - 90 + nextInt(120)} 320 ${y}T640 ${y - 30 + nextInt(60)}`,
    water: (y: number) => `M${-nextInt(40)} ${y + 30}q20 -10 40 0${'t40 0'.repeat(17)}`,
    town: (y: number) =>
      `M0 ${y}${Array.from({ length: 16 }, () => `V${y - nextInt(70)}l22 ${-nextInt(2) * 16}l22 ${nextInt(2) * 16}`).join('')}`,
  };
  const layers = layerColors.map(
    (fill, depth) => `<path fill="${fill}" d="${outlines[subject](170 + depth * 55)}V320H-40Z"/>`,
  );
  if (subject === 'water') {
    layers.splice(
      1,
      0,
      '<path fill="#fbf6e6" d="M215 222h230l-28 38H235zM258 194h132v28H258zM284 176h70v18h-70z"/><path fill="#2c4252" d="M322 152h18v24h-18zM270 203h108v8H270z"/>',
    );
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 320" width="640" height="320"><rect width="640" height="320" fill="${sky}"/><circle cx="${200 + nextInt(260)}" cy="${70 + nextInt(40)}" r="38" fill="${sun}"/>${layers.join('')}</svg>`;
}
