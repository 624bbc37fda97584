import type { AppContext } from '../../src-main/app-context.ts';
import { assignStories } from '../../src-main/modules/assignments/service.ts';
import { createAdministrator, inviteUser } from '../../src-main/modules/accounts/service.ts';
import { generateToken } from '../../src-main/modules/accounts/secrets.ts';
import { acceptInvitation, getInvitedLogin } from '../../src-main/modules/accounts/sign-in.ts';
import { getStoryPage } from '../../src-main/modules/stories/service.ts';
import { OWNER_ID, ROLES } from '../../src-main/shared/user.ts';
import { setPublicUrlEnabled } from '../../src-main/modules/publishing/queries/public-urls.ts';
import { getUser } from '../../src-main/platform/database/users.ts';
import { addSubmissions } from './submissions.ts';

const getDemoUser = (role: string): { email: string; name: string } => ({
  email: `${role}@demo.example`,
  name: `Demo ${role}`,
});

/** Creates one account per role, and returns the sign-in instructions. */
export async function createDemoAccounts(app: AppContext): Promise<string> {
  const password = generateToken().slice(0, 16);
  await createAdministrator(app, getDemoUser('administrator'), () => Promise.resolve(password));
  const owner = getUser(app.db, OWNER_ID);
  const { stories } = getStoryPage(app, owner, { view: 'inbox' }, { limit: 4 });
  for (const role of ['journalist', 'editor'] as const) {
    const invitation = inviteUser(app, { ...getDemoUser(role), role });
    const { userId } = getInvitedLogin(app, invitation);
    await acceptInvitation(app, invitation, password);
    assignStories(
      app,
      owner,
      stories.splice(0, 2).map(({ id }) => id),
      userId,
    );
  }
  setPublicUrlEnabled(app.db, null, true);
  await addSubmissions(app);
  return `Sign in as ${ROLES.map((role) => getDemoUser(role).email).join(', ')}, with the password ${password}`;
}
