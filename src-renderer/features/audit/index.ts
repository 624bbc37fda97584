import { ShieldCheck } from 'lucide-react';
import { createLazyComponent } from '../../ui/lazy.tsx';
import type { Feature } from '../../ui/feature.tsx';

const AuditScreen = createLazyComponent(() => import('./AuditScreen.tsx'), 'AuditScreen');

export const audit: Feature = {
  routes: { '/audit': AuditScreen },
  navItems: [{ to: '/audit', label: (t) => t('audit.title'), icon: ShieldCheck, group: 'manage', order: 40 }],
};
