import { saveSession } from '../../../src-main/modules/accounts/queries/sessions.ts';
import { generateToken, hashToken } from '../../../src-main/modules/accounts/secrets.ts';
import { createAdministrator, inviteUser } from '../../../src-main/modules/accounts/service.ts';
import { getInvitedLogin } from '../../../src-main/modules/accounts/sign-in.ts';
import { createSource } from '../../../src-main/modules/sources/create-source.ts';
import { DAY, HOUR } from '../../../src-main/shared/units.ts';
import { createFastClockApp } from '../fast-clock-app.ts';

/** Creates a shared database whose feeds were read an hour ago and are not due. Returns a session token per user. */
export async function prepareSharedDatabase(
  dataDir: string,
  feedUrls: string[],
  userCount: number,
): Promise<string[]> {
  const app = createFastClockApp(dataDir, Date.now() - HOUR);
  for (const url of feedUrls) createSource(app, { url, kind: 'feed', pages: 'none' });
  await app.crawler.crawl();
  app.db.run('update sources set next_read_at = ?', Date.now() + DAY);
  await createAdministrator(app, { email: 'admin@bench.example', name: 'Admin' }, async () =>
    generateToken(),
  );
  const tokens = Array.from({ length: userCount }, (_, index) => {
    const invitation = inviteUser(app, {
      email: `${index}@bench.example`,
      name: `User ${index}`,
      role: 'journalist',
    });
    const token = generateToken();
    saveSession(app.db, hashToken(token), getInvitedLogin(app, invitation).userId, Date.now());
    return token;
  });
  await app.close();
  return tokens;
}
