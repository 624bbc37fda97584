import { isIPv6 } from 'node:net';
import type { Session } from 'electron';
import type { ProxyCredentialProvider } from '../../crawler/model/proxy.ts';
import { APP_ORIGIN, isAppUrl, SCHEME, type ElectronApi } from './context.ts';

const PERMISSIONS = new Set(['notifications', 'clipboard-sanitized-write']);

const PROXY_SCHEMES: Record<string, string> = { PROXY: 'http', HTTPS: 'https', SOCKS: 'socks4' };

/** Electron grants every permission unless it is told otherwise. */
export function restrictPermissions(session: Session): void {
  session.setPermissionRequestHandler((_contents, permission, respond, { requestingUrl }) =>
    respond(PERMISSIONS.has(permission) && isAppUrl(requestingUrl)),
  );
  session.setPermissionCheckHandler(
    (_contents, permission, origin) => PERMISSIONS.has(permission) && isAppUrl(`${origin}/`),
  );
}

/** Serves `app://desk/` to same-origin requests only. Browser-initiated requests have no `initiatorOrigin`. */
export function handleAppProtocol(
  { protocol }: ElectronApi,
  respond: (request: Request) => Promise<Response>,
): void {
  protocol.handle(SCHEME, (request: Request & { initiatorOrigin?: string }) => {
    const isSameOrigin = isAppUrl(request.url) && (request.initiatorOrigin ?? APP_ORIGIN) === APP_ORIGIN;
    return isSameOrigin ? respond(request) : new Response(null, { status: 403 });
  });
}

/** Parses Chromium's proxy list, such as `PROXY gateway:8080;DIRECT`, into URLs. `DIRECT` becomes undefined. */
export function parseProxyList(list: string): (string | undefined)[] {
  const entries = list.split(';').filter((entry) => entry.trim());
  return (entries.length > 0 ? entries : ['DIRECT']).map((entry) => {
    const [kind = '', authority] = entry.trim().split(/\s+/);
    return authority && `${PROXY_SCHEMES[kind] ?? kind.toLowerCase()}://${authority}`;
  });
}

/** Supplies stored credentials when a proxy challenges one of Chromium's own requests, such as for an image. */
export function handleProxyLogin({ app }: ElectronApi, provider: ProxyCredentialProvider): void {
  app.on('login', (event, _contents, { firstAuthAttempt, url }, { isProxy, host, port }, callback) => {
    // Unhandled challenges are cancelled. Repeating a rejected password could lock the account.
    if (!isProxy || !firstAuthAttempt) return;
    event.preventDefault();
    void provider
      .find(`${isIPv6(host) ? `[${host}]` : host}:${port}`)
      .then(async (credentials) =>
        credentials && !(await provider.isRejected(credentials, URL.parse(url)?.host ?? ''))
          ? callback(credentials.username, credentials.password)
          : callback(),
      );
  });
}

/** Checks every image request with the API. Unlike the page's own check, this also covers redirects (P6, P21). */
export function guardImageRequests(
  session: Session,
  handleRequest: (request: Request) => Promise<Response>,
): void {
  const isAllowed = async (url: string): Promise<boolean> => {
    const response = await handleRequest(
      new Request(`${APP_ORIGIN}/api/pictures/check?${new URLSearchParams({ url })}`),
    );
    return (await response.json()).isAllowed === true;
  };
  session.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*'], types: ['image'] },
    ({ url }, callback) => {
      isAllowed(url).then(
        (allowed) => callback({ cancel: !allowed }),
        () => callback({ cancel: true }),
      );
    },
  );
}
