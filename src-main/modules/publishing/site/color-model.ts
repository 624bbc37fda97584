export const DEFAULT_SITE_COLOR = '#1c4f8f';
export const HEX_COLOR_PATTERN = /^#[\da-f]{6}$/i;

/** Of a scheme's two backgrounds, `tint` has the lower contrast with text. */
export const SITE_BACKGROUNDS = {
  light: { paper: '#fdfcf9', tint: '#f2efe7' },
  dark: { paper: '#171614', tint: '#252320' },
} as const;

/** WCAG 2 requires 4.5 for body text. On a dark background, that much still looks dim. */
const MIN_CONTRAST = { light: 4.6, dark: 6 };
const MIX_STEP = 0.02;

const parseChannels = (color: string): number[] =>
  [1, 3, 5].map((offset) => Number.parseInt(color.slice(offset, offset + 2), 16));

function getRelativeLuminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = parseChannels(color)
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function getContrastRatio(a: string, b: string): number {
  const luminances = [a, b].map((color) => getRelativeLuminance(color) + 0.05);
  return Math.max(...luminances) / Math.min(...luminances);
}

/** Returns `color`, darkened or lightened just enough to be readable as text in `scheme`. */
export function getReadableColor(color: string, scheme: keyof typeof SITE_BACKGROUNDS): string {
  const target = scheme === 'light' ? 0 : 255;
  for (let share = 0; ; share += MIX_STEP) {
    const channels = parseChannels(color).map((channel) => Math.round(channel + (target - channel) * share));
    const mixed = `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
    if (getContrastRatio(mixed, SITE_BACKGROUNDS[scheme].tint) >= MIN_CONTRAST[scheme]) return mixed;
  }
}
