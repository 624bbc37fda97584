import { Search } from 'lucide-react';
import { createLazyComponent } from '../../ui/lazy.tsx';
import type { Feature } from '../../ui/feature.tsx';

const SearchScreen = createLazyComponent(() => import('./SearchScreen.tsx'), 'SearchScreen');

export const search: Feature = {
  routes: { '/search': SearchScreen },
  navItems: [
    { to: '/search', label: (t) => t('search.title'), icon: Search, keys: '/', group: 'work', order: 40 },
  ],
};
