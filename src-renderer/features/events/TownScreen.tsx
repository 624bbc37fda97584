import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../src-main/platform/i18n/index.ts';
import type { AgendaSourceStatus } from '../../../src-main/modules/events/model/agenda-source.ts';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { getAddCalendarPath, TownProvider, useTown } from './TownProvider.tsx';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { useFormat } from '../../ui/format.ts';
import { Page, Section } from '../../ui/layout.tsx';
import { useNavigateTo } from '../../ui/navigation.ts';
import { Loaded } from '../../ui/states.tsx';
import { type Column, RowName, Table } from '../../ui/Table.tsx';
import { EditorsOnly } from './EditorsOnly.tsx';
import { UpdateMovedUrlButton } from './UpdateMovedUrlButton.tsx';
import { useTownSources } from './queries.ts';
import { RaiseSizeLimitButton } from './SizeLimit.tsx';
import { TownDialog } from './TownDialog.tsx';
import { RegionTowns } from './RegionTowns.tsx';
import { useRegion, useTownName } from './towns.ts';
import { REGION_ID } from '../../../src-main/modules/events/model/town.ts';
import { Venues } from './Venues.tsx';

function Calendars(): ReactNode {
  const { t } = useTranslation();
  const { town } = useTown();
  const format = useFormat();
  const sources = useTownSources(town.id);
  const getTownName = useTownName();
  const townColumn: Column<AgendaSourceStatus> = {
    header: t('events.town'),
    width: '10rem',
    cell: ({ townId }) => (townId === REGION_ID ? t('regions.whole') : getTownName(townId)),
  };
  const hasOtherTowns = useRegion()?.isInUse;
  const formatInstant = (instant: number | null): string => (instant === null ? '–' : format.moment(instant));
  const columns: Column<AgendaSourceStatus>[] = [
    {
      header: t('events.name'),
      cell: ({ id, title, problem, skipped }) => (
        <div className="events-summary">
          <RowName name={title} to={`/sources/${id}`} />
          <span className="events-warn">
            {joinNonEmpty([
              problem && describeProblem(t, problem),
              skipped.length > 0 && t('events.skippedCount', { count: skipped.length }),
            ])}
          </span>
          <span>
            <UpdateMovedUrlButton source={{ id, problem }} />
            <RaiseSizeLimitButton source={{ id, problem }} />
          </span>
        </div>
      ),
    },
    ...(hasOtherTowns ? [townColumn] : []),
    {
      header: t('sources.lastRead'),
      width: '10rem',
      align: 'end',
      cell: ({ lastReadAt }) => formatInstant(lastReadAt),
    },
    {
      header: t('sources.nextRead'),
      width: '10rem',
      align: 'end',
      cell: ({ nextReadAt }) => formatInstant(nextReadAt),
    },
  ];
  const addButton = (
    <LinkButton icon={Plus} to={getAddCalendarPath(town)}>
      {t('events.addCalendar')}
    </LinkButton>
  );
  return (
    <Section title={t('events.calendars')} actions={addButton}>
      <Loaded query={sources}>
        {(rows) =>
          rows.length > 0 ? (
            <Table label={t('events.calendars')} columns={columns} rows={rows} getKey={({ id }) => id} />
          ) : (
            <p className="soft">{t('events.noSourcesHint')}</p>
          )
        }
      </Loaded>
    </Section>
  );
}

function Town(): ReactNode {
  const { t, i18n } = useTranslation();
  const { town } = useTown();
  const navigate = useNavigateTo();
  const [dialog, setDialog] = useState<'edit' | 'remove' | null>(null);
  const onClose = (): void => setDialog(null);
  const country = town.country && new Intl.DisplayNames(i18n.language, { type: 'region' }).of(town.country);
  const isRegion = town.id === REGION_ID;
  const actions = (
    <EditorsOnly>
      <Button onPress={() => setDialog('edit')}>{t(isRegion ? 'regions.edit' : 'events.editTown')}</Button>
      {!isRegion && (
        <Button variant="quiet" onPress={() => setDialog('remove')}>
          {t('events.removeTown')}
        </Button>
      )}
    </EditorsOnly>
  );
  return (
    <Page
      title={town.name}
      intro={joinNonEmpty([town.postcodes.join(', '), town.aliases.join(', '), country, town.timeZone])}
      actions={actions}
    >
      {isRegion && <RegionTowns />}
      <Calendars />
      {!isRegion && <Venues />}
      {dialog === 'edit' && <TownDialog town={town} onClose={onClose} />}
      {dialog === 'remove' && (
        <FormDialog
          title={t('events.removeTown')}
          submitLabel={t('events.removeTown')}
          size="small"
          danger
          onSubmit={() =>
            fetchJson(api.towns[':id'].$delete(toIdParam(town.id))).then(() => navigate('/events'))
          }
          onClose={onClose}
        >
          <p>{t('events.removeTownHint', { name: town.name })}</p>
        </FormDialog>
      )}
    </Page>
  );
}

export function TownScreen(): ReactNode {
  return (
    <TownProvider>
      <Town />
    </TownProvider>
  );
}
