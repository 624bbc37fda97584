import type { KeyboardEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type NavItem, Slot } from '../ui/feature.tsx';
import { SidebarLink } from '../ui/sidebar.tsx';
import { useActiveNavItem, useNavItems, useNavItemCount } from './nav-items.ts';

function NavItemLink({ navItem, isCurrent }: { navItem: NavItem; isCurrent: boolean }): ReactNode {
  const { t } = useTranslation();
  const { to, icon, tone, label } = navItem;
  const count = useNavItemCount(navItem);
  return <SidebarLink {...{ to, icon, count, isCurrent }} label={label(t)} tone={count ? tone : undefined} />;
}

/** ArrowUp and ArrowDown focus and open the adjacent link, as they select the adjacent row in a list. */
function handleArrowKey(event: KeyboardEvent): void {
  const offset = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
  const links = [...event.currentTarget.querySelectorAll<HTMLElement>('.sidebar-link')];
  const index = links.findIndex((link) => link === event.target);
  if (offset === 0 || index < 0) return;
  event.preventDefault();
  links[index + offset]?.focus();
  links[index + offset]?.click();
}

/** `actions` are the buttons in the masthead. */
export function Sidebar({ actions }: { actions: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const navItems = useNavItems();
  const activeItem = useActiveNavItem(navItems);
  const links = (group: NavItem['group']): ReactNode => (
    <div className="sidebar-nav">
      {navItems
        .filter((navItem) => navItem.group === group)
        .map((navItem) => (
          <NavItemLink key={navItem.to} navItem={navItem} isCurrent={navItem === activeItem} />
        ))}
    </div>
  );

  return (
    <nav className="sidebar" aria-label={t('app.navigation')} onKeyDownCapture={handleArrowKey}>
      <div className="masthead">
        <span>Copytaster</span>
        {actions}
      </div>
      {links('work')}
      <div className="sidebar-scroll">
        {activeItem?.Queues && <activeItem.Queues />}
        <Slot name="Sidebar" props={{}} />
      </div>
      {links('manage')}
      <div className="sidebar-footer">
        <Slot name="SidebarFooter" props={{}} />
      </div>
    </nav>
  );
}
