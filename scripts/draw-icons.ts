// Draws the app's and the tray's PNG files from packaging/icon.svg: `node scripts/draw-icons.ts CHROMIUM`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';

const root = join(import.meta.dirname, '..');
const icon = readFileSync(join(root, 'packaging/icon.svg'), 'utf8');
const cropIcon = (viewBox: string): string => icon.replace('0 0 1024 1024', viewBox);

const IMAGES = [
  { file: 'packaging/icon.png', size: 1024, svg: icon },
  { file: 'src-main/entrypoints/electron/icons/tray.png', size: 32, svg: cropIcon('100 100 824 824') },
  {
    // macOS uses only the alpha channel, and tints it to match the menu bar.
    file: 'src-main/entrypoints/electron/icons/tray-template.png',
    size: 32,
    svg: cropIcon('240 240 544 544')
      .replace(/<rect .*/, '')
      .replace(/#\w{6}/g, '#000'),
  },
];

const browser = await chromium.launch({ executablePath: process.argv[2] });
for (const { file, size, svg } of IMAGES) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0">${svg}`);
  await page.screenshot({ path: join(root, file), omitBackground: true });
}
await browser.close();
