import { useLocation, useRouter } from '@tanstack/react-router';
import { Command as CommandIcon, Menu, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, Link, Modal, ModalOverlay, RouterProvider as LinkProvider } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../ui/Button.tsx';
import { CommandContext } from '../ui/commands/registry.ts';
import type { NavItem } from '../ui/feature.tsx';
import { useRequiredContext } from '../ui/useRequiredContext.ts';
import { Help } from './Help.tsx';
import { useActiveNavItem, useNavItemCount, useNavItems } from './nav-items.ts';
import { Sidebar } from './Sidebar.tsx';
import './TabBar.css';

declare module '@tanstack/react-router' {
  interface HistoryState {
    isDrawerOpen?: boolean;
  }
}

const TAB_PATHS = new Set(['/news', '/topics', '/events', '/watchlists', '/search']);

function TabLink({ navItem, isCurrent }: { navItem: NavItem; isCurrent: boolean }): ReactNode {
  const { t } = useTranslation();
  const { to, icon: Icon, label } = navItem;
  const hasItems = Boolean(useNavItemCount(navItem));
  return (
    <Link
      href={to}
      className="button"
      aria-current={isCurrent && 'page'}
      data-has-items={hasItems || undefined}
    >
      <Icon aria-hidden />
      {label(t)}
    </Link>
  );
}

/** The sidebar as a modal. It has its own history entry, which Back closes and a link replaces. */
function Drawer(): ReactNode {
  const { t } = useTranslation();
  const { history } = useRouter();
  const registry = useRequiredContext(CommandContext);
  const closeDrawer = (): void => history.back();
  const actions = (
    <>
      <IconButton icon={Undo2} label={t('app.undo')} onPress={() => registry.runCommand('app.undo')} />
      <IconButton
        icon={CommandIcon}
        label={t('app.palette')}
        onPress={() => registry.runCommand('app.palette')}
      />
      <IconButton icon={X} label={t('common.close')} onPress={closeDrawer} />
    </>
  );
  return (
    <ModalOverlay isOpen isDismissable onOpenChange={closeDrawer} className="modal-overlay">
      <Modal className="drawer">
        <Dialog aria-label={t('app.menu')}>
          <LinkProvider navigate={(to) => history.replace(to)}>
            <Sidebar actions={actions} />
          </LinkProvider>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

/** Replaces the sidebar in a narrow viewport: links to the main screens, and a button that opens the drawer. */
export function TabBar(): ReactNode {
  const { t } = useTranslation();
  const { history } = useRouter();
  const navItems = useNavItems();
  const activeItem = useActiveNavItem(navItems);
  const isDrawerOpen = useLocation({ select: ({ state }) => state.isDrawerOpen ?? false });
  return (
    <nav className="bottom-bar tab-bar" aria-label={t('app.mainScreens')}>
      {navItems
        .filter(({ to }) => TAB_PATHS.has(to))
        .map((navItem) => (
          <TabLink key={navItem.to} navItem={navItem} isCurrent={navItem === activeItem} />
        ))}
      <Button
        icon={Menu}
        aria-haspopup="dialog"
        onPress={() => history.push(history.location.href, { isDrawerOpen: true })}
      >
        {t('app.menu')}
      </Button>
      {isDrawerOpen && <Drawer />}
      <Help hasButtons={false} />
    </nav>
  );
}
