import { useLocation } from '@tanstack/react-router';
import type { LucideIcon } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { useFormat } from './format.ts';
import './sidebar.css';

export type Count = number | { atLeast: number };

interface SidebarLinkProps {
  to: string;
  label: string;
  icon?: LucideIcon | undefined;
  /** Hidden if 0 or undefined. */
  count?: Count | undefined;
  /** Colours the icon and the count, for something that needs attention. */
  tone?: 'warn' | 'bad' | undefined;
  /** By default, a link is current if the location equals `to` or is a subpath of it. */
  isCurrent?: boolean | undefined;
}

export const SidebarLink = memo(function SidebarLink({
  to,
  label,
  icon: Icon,
  count,
  tone,
  isCurrent,
}: SidebarLinkProps): ReactNode {
  const format = useFormat();
  const matchesLocation = useLocation({
    select: ({ href, pathname }) => href === to || `${pathname}/`.startsWith(`${to}/`),
  });
  const [number, suffix] = typeof count === 'object' ? [count.atLeast, '+'] : [count, ''];
  return (
    <Link
      href={to}
      className="sidebar-link"
      data-tone={tone}
      aria-current={(isCurrent ?? matchesLocation) && 'page'}
    >
      {Icon ? <Icon aria-hidden /> : <span className="lucide" />}
      <span className="truncate">{label}</span>{' '}
      {number ? <span className="sidebar-count">{format.number(number) + suffix}</span> : null}
    </Link>
  );
});

export function SidebarSection(props: { title: string; action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="sidebar-section">
      <div className="sidebar-heading">
        <span className="kicker">{props.title}</span>
        {props.action}
      </div>
      {props.children}
    </div>
  );
}
