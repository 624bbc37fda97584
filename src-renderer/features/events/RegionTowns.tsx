import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { hasSameClock, type TownSummary } from '../../../src-main/modules/events/model/town.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Section } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { type Column, RowName, Table } from '../../ui/Table.tsx';
import { EditorsOnly } from './EditorsOnly.tsx';
import { TownDialog } from './TownDialog.tsx';
import { useTown } from './TownProvider.tsx';
import { useTowns } from './towns.ts';

/** The region's towns, with the postcodes and names that assign events to each. */
export function RegionTowns(): ReactNode {
  const { t } = useTranslation();
  const region = useTown().town;
  const [editing, setEditing] = useState<{ town?: TownSummary } | null>(null);
  const columns: Column<TownSummary>[] = [
    {
      header: t('events.name'),
      cell: (town) => (
        <RowName
          name={town.name}
          to={`/events/${town.id}/setup`}
          detail={hasSameClock(town, region) ? undefined : t('regions.otherClock', { zone: town.timeZone })}
        />
      ),
    },
    { header: t('regions.postcodes'), cell: ({ postcodes }) => postcodes.join(', ') },
    { header: t('regions.aliases'), cell: ({ aliases }) => aliases.join(', ') },
    {
      header: t('common.more'),
      hideHeader: true,
      align: 'end',
      width: '4rem',
      cell: (town) => (
        <EditorsOnly>
          <IconButton icon={Pencil} label={t('events.editTown')} onPress={() => setEditing({ town })} />
        </EditorsOnly>
      ),
    },
  ];
  const addButton = (
    <EditorsOnly>
      <Button icon={Plus} onPress={() => setEditing({})}>
        {t('events.addTown')}
      </Button>
    </EditorsOnly>
  );
  return (
    <Section title={t('events.towns')} hint={t('regions.townsHint')} actions={addButton}>
      <Loaded query={useTowns()}>
        {(rows) =>
          rows.length > 0 && (
            <Table label={t('events.towns')} columns={columns} rows={rows} getKey={({ id }) => id} />
          )
        }
      </Loaded>
      {editing && <TownDialog town={editing.town} onClose={() => setEditing(null)} />}
    </Section>
  );
}
