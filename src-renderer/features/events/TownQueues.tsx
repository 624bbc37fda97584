import { useLocation } from '@tanstack/react-router';
import {
  CalendarCheck,
  CalendarDays,
  CalendarX,
  Clock,
  Ghost,
  History,
  Inbox,
  type LucideIcon,
  Map as MapIcon,
  MapPin,
  MapPinOff,
  Plus,
  RefreshCw,
  Send,
  Settings2,
  Tags,
  Workflow,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventQueue } from '../../../src-main/modules/events/model/vetting.ts';
import { REGION_ID, type TownSummary } from '../../../src-main/modules/events/model/town.ts';
import { useHasRole } from '../../api/settings.ts';
import { useRegion, useTowns } from './towns.ts';
import { Button } from '../../ui/Button.tsx';
import { buildPath, usePathParams, useQueryParams } from '../../ui/navigation.ts';
import { SidebarLink, SidebarSection } from '../../ui/sidebar.tsx';
import { useTownSources } from './queries.ts';
import { TownDialog } from './TownDialog.tsx';

/** A queue with `isHiddenWhenEmpty` is listed only while it has events or is open. */
const QUEUES: { queue: EventQueue; icon: LucideIcon; isHiddenWhenEmpty?: boolean; tone?: 'warn' }[] = [
  { queue: 'review', icon: Inbox },
  { queue: 'changed', icon: RefreshCw, isHiddenWhenEmpty: true, tone: 'warn' },
  { queue: 'missing', icon: Ghost, isHiddenWhenEmpty: true, tone: 'warn' },
  { queue: 'outside', icon: MapPinOff, isHiddenWhenEmpty: true },
  { queue: 'snoozed', icon: Clock, isHiddenWhenEmpty: true },
  { queue: 'approved', icon: CalendarCheck },
  { queue: 'rejected', icon: CalendarX, isHiddenWhenEmpty: true },
  { queue: 'all', icon: CalendarDays },
  { queue: 'past', icon: History, isHiddenWhenEmpty: true },
];

function OpenTown({ town }: { town: TownSummary }): ReactNode {
  const { t } = useTranslation();
  const [{ queue: requestedQueue = 'review', view, month }] = useQueryParams();
  const problemCount = useTownSources(town.id).data?.filter(({ problem }) => problem).length;
  const townPath = `/events/${town.id}`;
  const open = useLocation({ select: ({ pathname }) => pathname === townPath }) ? requestedQueue : null;
  const visibleQueues = QUEUES.filter(
    ({ queue, isHiddenWhenEmpty }) => !isHiddenWhenEmpty || town.counts[queue] > 0 || queue === open,
  );
  return (
    <SidebarSection title={town.name}>
      {visibleQueues.map(({ queue, icon, tone }) => (
        <SidebarLink
          key={queue}
          to={buildPath(townPath, { queue, view, month })}
          label={t(`events.queue_${queue}`)}
          icon={icon}
          tone={town.counts[queue] > 0 ? tone : undefined}
          count={queue === 'past' ? undefined : town.counts[queue]}
          isCurrent={queue === open}
        />
      ))}
      <SidebarLink to={`${townPath}/publish`} label={t('publishing.place')} icon={Send} />
      <SidebarLink
        to={`${townPath}/setup`}
        label={t(town.id === REGION_ID ? 'regions.setup' : 'events.setup')}
        icon={Settings2}
        count={problemCount}
        tone={problemCount ? 'warn' : undefined}
      />
    </SidebarSection>
  );
}

export function TownQueues(): ReactNode {
  const { t } = useTranslation();
  const towns = useTowns().data ?? [];
  const openId = Number(usePathParams().town);
  const region = useRegion();
  const open = openId === REGION_ID ? region : towns.find(({ id }) => id === openId);
  const others = towns.filter((town) => town !== open);
  const canAdd = useHasRole('editor');
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      {region?.isInUse && open !== region && (
        <SidebarSection title={t('regions.name')}>
          <SidebarLink
            to={`/events/${REGION_ID}`}
            label={region.name}
            icon={MapIcon}
            count={region.counts.review}
          />
          {region.counts.outside > 0 && (
            <SidebarLink
              to={buildPath(`/events/${REGION_ID}`, { queue: 'outside' })}
              label={t('regions.outside')}
              icon={MapPinOff}
              count={region.counts.outside}
            />
          )}
        </SidebarSection>
      )}
      {open && <OpenTown town={open} />}
      {others.length > 0 && (
        <SidebarSection title={t(open && open !== region ? 'events.otherTowns' : 'events.towns')}>
          {others.map(({ id, name, counts }) => (
            <SidebarLink key={id} to={`/events/${id}`} label={name} icon={MapPin} count={counts.review} />
          ))}
        </SidebarSection>
      )}
      {canAdd && (
        <div className="events-add-town">
          <Button variant="quiet" icon={Plus} onPress={() => setAdding(true)}>
            {t('events.addTown')}
          </Button>
        </div>
      )}
      {canAdd && towns.length > 0 && (
        <SidebarSection title={t('categories.sidebar')}>
          <SidebarLink to="/events/categories" label={t('categories.title')} icon={Tags} />
          <SidebarLink to="/events/rules" label={t('eventRules.title')} icon={Workflow} />
        </SidebarSection>
      )}
      {isAdding && <TownDialog onClose={() => setAdding(false)} />}
    </>
  );
}
