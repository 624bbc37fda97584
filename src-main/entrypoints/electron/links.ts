import type { ElectronApi } from './context.ts';

/** Also listed under `protocols` in electron-builder.yml. */
const LINK_SCHEMES = ['feed', 'webcal'];

/** Returns the route that previews the first `feed:` or `webcal:` URL in `args`. */
export function findPreviewPath(args: string[]): string | undefined {
  const url = args.find((arg) => LINK_SCHEMES.some((scheme) => arg.toLowerCase().startsWith(`${scheme}:`)));
  return url && `/sources/add?${new URLSearchParams({ url })}`;
}

/** Registers only schemes without a handler, so the user's calendar app keeps `webcal:` unless they opt in. */
export function registerUnhandledSchemes({ app }: ElectronApi): void {
  if (!app.isPackaged) return;
  for (const scheme of LINK_SCHEMES) {
    if (!app.getApplicationNameForProtocol(`${scheme}://`)) app.setAsDefaultProtocolClient(scheme);
  }
}

export function registerAllSchemes({ app }: ElectronApi): void {
  for (const scheme of LINK_SCHEMES) app.setAsDefaultProtocolClient(scheme);
}
