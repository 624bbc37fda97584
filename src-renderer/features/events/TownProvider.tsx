import { MapPinOff } from 'lucide-react';
import { createContext, type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventTimeFormatter } from '../../../src-main/modules/events/model/times.ts';
import { REGION_ID, type TownSummary } from '../../../src-main/modules/events/model/town.ts';
import { useRegion, useStoredRegion, useTowns } from './towns.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { buildPath, usePathParams } from '../../ui/navigation.ts';
import { useRequiredContext } from '../../ui/useRequiredContext.ts';
import { useTimeFormatter } from '../../ui/useTimeFormatter.ts';
import { EmptyState, Loaded } from '../../ui/states.tsx';

const TownContext = createContext<{ town: TownSummary; timeFormatter: EventTimeFormatter } | null>(null);

/** Returns the route's town and a date and time formatter for its time zone in the UI language. */
export function useTown(): { town: TownSummary; timeFormatter: EventTimeFormatter } {
  return useRequiredContext(TownContext);
}

export const getAddCalendarPath = (town?: TownSummary): string =>
  buildPath('/sources/add', { town: town?.id === REGION_ID ? undefined : town?.name });

function TownContextProvider({ town, children }: { town: TownSummary; children: ReactNode }): ReactNode {
  const timeFormatter = useTimeFormatter(town.timeZone);
  const value = useMemo(() => ({ town, timeFormatter }), [town, timeFormatter]);
  return <TownContext value={value}>{children}</TownContext>;
}

/** Provides the town of an event to `children`, so that they show and edit its times in that town's zone. */
export function EventTownProvider({
  townId,
  children,
}: {
  townId: number | undefined;
  children: ReactNode;
}): ReactNode {
  const routeTown = useTown().town;
  const town = useTowns().data?.find(({ id }) => id === townId) ?? routeTown;
  return <TownContextProvider town={town}>{children}</TownContextProvider>;
}

/** Provides the town named by the `$town` path parameter to `children`. `REGION_ID` names the whole region. */
export function TownProvider({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const id = Number(usePathParams().town);
  const [towns, storedRegion, region] = [useTowns(), useStoredRegion(), useRegion()];
  const backButton = <LinkButton to="/events">{t('events.title')}</LinkButton>;

  function renderTown(town: TownSummary | undefined): ReactNode {
    if (!town) return <EmptyState icon={MapPinOff} title={t('events.townGone')} actions={backButton} />;
    return (
      <TownContextProvider key={id} town={town}>
        {children}
      </TownContextProvider>
    );
  }

  return (
    <Loaded query={towns}>
      {(list) =>
        id === REGION_ID ? (
          <Loaded query={storedRegion}>{() => renderTown(region)}</Loaded>
        ) : (
          renderTown(list.find((each) => each.id === id))
        )
      }
    </Loaded>
  );
}
