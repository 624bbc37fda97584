import { useMutation, useQuery } from '@tanstack/react-query';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import type { Venue } from '../../../src-main/modules/events/model/town.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { useTown } from './TownProvider.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/Dialog.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/states.tsx';
import { type Column, RowName, Table } from '../../ui/Table.tsx';
import { EditorsOnly } from './EditorsOnly.tsx';
import { createEventsKey } from './queries.ts';
import { VenueSuggestionsDialog } from './vetting/SuggestionDialogs.tsx';

type VenueFields = Pick<Venue, 'name' | 'address' | 'aliases'>;

function addVenue(townId: number, { name, address, aliases }: VenueFields): Promise<unknown> {
  return fetchJson(api.towns[':id'].venues.$post({ ...toIdParam(townId), json: { name, address, aliases } }));
}

function VenueDialog({ venue, onClose }: { venue: Venue | undefined; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { town } = useTown();
  const [name, setName] = useState(venue?.name ?? '');
  const [address, setAddress] = useState(venue?.address ?? '');
  const [aliases, setAliases] = useState(venue?.aliases.join('\n') ?? '');

  function saveVenue(): Promise<unknown> {
    const json = {
      name,
      address: address.trim() || null,
      aliases: aliases.split('\n').filter((line) => line.trim()),
    };
    return venue
      ? fetchJson(api.venues[':id'].$put({ ...toIdParam(venue.id), json }))
      : addVenue(town.id, json);
  }

  return (
    <FormDialog
      title={t(venue ? 'events.editVenue' : 'events.addVenue')}
      submitLabel={t('common.save')}
      isDisabled={name.trim() === ''}
      onSubmit={saveVenue}
      onClose={onClose}
    >
      <TextField label={t('events.name')} value={name} onChange={setName} autoFocus />
      <TextField label={t('events.address')} value={address} onChange={setAddress} />
      <TextField
        label={t('events.aliases')}
        hint={t('events.aliasesHint')}
        rows={4}
        value={aliases}
        onChange={setAliases}
      />
    </FormDialog>
  );
}

export function Venues(): ReactNode {
  const { t } = useTranslation();
  const { town } = useTown();
  const feedback = useFeedback();
  const [editing, setEditing] = useState<{ venue?: Venue } | null>(null);
  const [isSuggesting, setSuggesting] = useState(false);
  const venues = useQuery({
    queryKey: createEventsKey('venues', town.id),
    queryFn: () => fetchJson(api.towns[':id'].venues.$get(toIdParam(town.id))),
  });
  const remove = useMutation({
    mutationFn: (venue: Venue) => fetchJson(api.venues[':id'].$delete(toIdParam(venue.id))),
    onSuccess: ({ undo }) => feedback.showUndoable({ message: t('events.venueRemoved'), undo }),
  });
  const columns: Column<Venue>[] = [
    { header: t('events.name'), cell: ({ name }) => <RowName name={name} /> },
    { header: t('events.address'), cell: ({ address }) => address },
    { header: t('events.aliases'), cell: ({ aliases }) => joinNonEmpty(aliases) },
    {
      header: t('common.more'),
      hideHeader: true,
      align: 'end',
      width: '6rem',
      cell: (venue) => (
        <EditorsOnly>
          <IconButton icon={Pencil} label={t('events.editVenue')} onPress={() => setEditing({ venue })} />
          <IconButton icon={Trash2} label={t('common.remove')} onPress={() => remove.mutate(venue)} />
        </EditorsOnly>
      ),
    },
  ];
  return (
    <Section
      title={t('events.venues')}
      hint={t('events.venuesHint')}
      actions={
        <EditorsOnly>
          <Button onPress={() => setSuggesting(true)}>{t('events.venuesSuggested')}</Button>
          <Button icon={Plus} onPress={() => setEditing({})}>
            {t('events.addVenue')}
          </Button>
        </EditorsOnly>
      }
    >
      <Loaded query={venues}>
        {(rows) =>
          rows.length > 0 && (
            <Table label={t('events.venues')} columns={columns} rows={rows} getKey={({ id }) => id} />
          )
        }
      </Loaded>
      {isSuggesting && <VenueSuggestionsDialog onClose={() => setSuggesting(false)} />}
      {editing && <VenueDialog venue={editing.venue} onClose={() => setEditing(null)} />}
    </Section>
  );
}
