import { useQuery } from '@tanstack/react-query';
import { CalendarPlus } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { getAddCalendarPath } from './TownProvider.tsx';
import { useStoredRegion, useTowns } from './towns.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Page } from '../../ui/layout.tsx';
import { useNavigateTo, useQueryParams } from '../../ui/navigation.ts';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { EditorsOnly } from './EditorsOnly.tsx';
import { createAgendaSourceQuery } from './queries.ts';
import { TownDialog } from './TownDialog.tsx';

/**
 * Redirects to the town of `?source=`, else the region if a source feeds it, else the first town with events to review, else the first town. Shows an empty
 * state if there is none.
 */
export function EventsHome(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const towns = useTowns();
  const [isAdding, setAdding] = useState(false);
  const { source } = useQueryParams()[0];
  const sourceQuery = useQuery({ ...createAgendaSourceQuery(Number(source)), enabled: source !== undefined });
  const region = useStoredRegion();
  const firstTown = towns.data?.find(({ counts }) => counts.review > 0) ?? towns.data?.[0];
  const defaultTownId = (region.data?.sources ? region.data : firstTown)?.id;
  const targetTownId =
    sourceQuery.isLoading || region.isLoading ? undefined : (sourceQuery.data?.townId ?? defaultTownId);
  useEffect(() => {
    if (targetTownId !== undefined) navigate(`/events/${targetTownId}`, { replace: true });
  }, [targetTownId, navigate]);

  const actions = (
    <>
      <LinkButton variant="primary" to={getAddCalendarPath()}>
        {t('events.addCalendar')}
      </LinkButton>
      <EditorsOnly>
        <Button onPress={() => setAdding(true)}>{t('events.addTown')}</Button>
      </EditorsOnly>
    </>
  );
  return (
    <Loaded query={towns}>
      {() =>
        defaultTownId === undefined &&
        !region.isLoading && (
          <Page title={t('events.title')} intro={t('events.intro')}>
            <EmptyState icon={CalendarPlus} title={t('events.noSources')} actions={actions}>
              {t('events.noSourcesHint')}
            </EmptyState>
            {isAdding && <TownDialog onClose={() => setAdding(false)} />}
          </Page>
        )
      }
    </Loaded>
  );
}
