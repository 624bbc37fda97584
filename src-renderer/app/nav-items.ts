import { useLocation } from '@tanstack/react-router';
import { type NavItem, useVisibleItems } from '../ui/feature.tsx';
import type { Count } from '../ui/sidebar.tsx';

/** Returns the navigation items in sidebar order: group `work`, then `manage`. */
export function useNavItems(): NavItem[] {
  return useVisibleItems(({ navItems }) => navItems).sort((a, b) => b.group.localeCompare(a.group));
}

/** Returns the item of `navItems` whose path is the longest prefix of the location. */
export function useActiveNavItem(navItems: NavItem[]): NavItem | undefined {
  const pathname = useLocation({ select: (location) => location.pathname });
  return navItems
    .filter(({ to }) => `${pathname}/`.startsWith(`${to}/`))
    .sort((a, b) => b.to.length - a.to.length)[0];
}

const useNoCount = (): undefined => undefined;

export function useNavItemCount({ useCount = useNoCount }: NavItem): Count | undefined {
  return useCount();
}
