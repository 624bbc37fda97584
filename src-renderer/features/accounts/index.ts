import { useAccess } from '../../api/access.ts';
import { createLazyComponent } from '../../ui/lazy.tsx';
import type { Feature } from '../../ui/feature.tsx';
import { useIsShared, useCanManageUsers } from './access.ts';
import { AuthGuard } from './AuthGuard.tsx';
import { AccountTab, SignedInAs } from './AccountTab.tsx';
import { JoinButton, MembershipTab, VersionBanner } from './membership.tsx';
import { withSharedOnly } from './shared-only.tsx';

const UsersTab = createLazyComponent(() => import('./UsersTab.tsx'), 'UsersTab');

/** False in a browser on a shared installation, which cannot join or leave a server. */
function useHasMembership(): boolean {
  const access = useAccess();
  return Boolean(access?.membership) || !access?.isShared;
}

export const accounts: Feature = {
  wrappers: { App: AuthGuard },
  settings: [
    {
      id: 'account',
      label: (t) => t('accounts.title'),
      order: 80,
      Content: AccountTab,
      useShown: useIsShared,
    },
    {
      id: 'people',
      label: (t) => t('accounts.users'),
      order: 82,
      Content: UsersTab,
      useShown: useCanManageUsers,
    },
    {
      id: 'newsroom',
      label: (t) => t('accounts.membership'),
      order: 86,
      Content: MembershipTab,
      useShown: useHasMembership,
    },
  ],
  slots: {
    Banner: VersionBanner,
    SetupFooter: JoinButton,
    SidebarFooter: withSharedOnly(SignedInAs),
  },
};
