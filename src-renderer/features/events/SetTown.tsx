import { MapPin } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Autocomplete, Menu, MenuItem, useFilter } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { REGION_ID } from '../../../src-main/modules/events/model/town.ts';
import type { EventDetail, EventRow } from '../../../src-main/modules/events/model/vetting.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { Button } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { SearchField } from '../../ui/fields.tsx';
import { Notice } from '../../ui/states.tsx';
import { EditorsOnly } from './EditorsOnly.tsx';
import { useRegion, useTownName, useTowns } from './towns.ts';
import { useEventActions } from './useEventActions.ts';

function useSetTown(): (rows: EventRow[], townId: number, restoreSelection?: () => void) => void {
  const { t } = useTranslation();
  const { trackAction } = useEventActions();
  const getTownName = useTownName();
  return (rows, townId, restoreSelection) => {
    const versions = Object.fromEntries(rows.map(({ id, version }) => [id, version]));
    const request = fetchJson(
      api.events.town.$post({ json: { ids: rows.map(({ id }) => id), versions, townId } }),
    );
    trackAction(request, t('regions.moved', { town: getTownName(townId) }), restoreSelection);
  };
}

function SetTownDialog(props: {
  rows: EventRow[];
  onChoose: (townId: number) => void;
  onClose: () => void;
}): ReactNode {
  const { rows, onChoose, onClose } = props;
  const { t } = useTranslation();
  const filter = useFilter({ sensitivity: 'base' });
  const choices = [...(useTowns().data ?? []), { id: REGION_ID, name: t('regions.outside') }].filter(
    ({ id }) => rows.some(({ townId }) => townId !== id),
  );
  const publishedCount = rows.filter(({ state }) => state === 'approved' || state === 'changed').length;
  return (
    <Dialog title={t('regions.setTown')} size="small" onClose={onClose}>
      {publishedCount > 0 && (
        <Notice tone="warn">{t('regions.publishedHint', { count: publishedCount })}</Notice>
      )}
      <Autocomplete filter={(name, query) => filter.contains(name, query)}>
        <SearchField label={t('events.town')} autoFocus />
        <Menu
          aria-label={t('events.towns')}
          className="menu menu-inline events-choices"
          items={choices}
          onAction={(id) => {
            onChoose(Number(id));
            onClose();
          }}
        >
          {({ name }) => <MenuItem className="menu-item">{name}</MenuItem>}
        </Menu>
      </Autocomplete>
    </Dialog>
  );
}

/** The command that moves `targets` to a town, and its dialog. `advanceSelection` returns a function that restores it. */
export function useSetTownCommand(
  targets: EventRow[],
  advanceSelection: () => () => void,
): { command: Command; dialog: ReactNode } {
  const { t } = useTranslation();
  const setTown = useSetTown();
  const [canVet, region] = [useHasRole('editor'), useRegion()];
  const [rows, setRows] = useState<EventRow[] | null>(null);
  return {
    command: {
      id: 'events.setTown',
      label: t('regions.setTown'),
      group: 'verdict',
      icon: MapPin,
      keys: ['t'],
      disabled: !canVet || !region?.isInUse || targets.length === 0,
      run: () => setRows(targets),
    },
    dialog: rows && (
      <SetTownDialog
        rows={rows}
        onChoose={(townId) => setTown(rows, townId, advanceSelection())}
        onClose={() => setRows(null)}
      />
    ),
  };
}

/** Explains an event that is outside the region, and offers both towns for an approved one whose place has moved. */
export function TownNotice({ event }: { event: EventDetail }): ReactNode {
  const { t } = useTranslation();
  const [setTown, getTownName] = [useSetTown(), useTownName()];
  const { townId, otherTownId } = event;
  if (townId === REGION_ID && event.state === 'pending' && !event.townChosen)
    return <Notice>{t('regions.outsideNotice')}</Notice>;
  if (otherTownId === null) return null;
  return (
    <EditorsOnly>
      <div className="cluster">
        <Button onPress={() => setTown([event], otherTownId)}>
          {otherTownId === REGION_ID
            ? t('regions.moveOutside')
            : t('regions.moveTo', { town: getTownName(otherTownId) })}
        </Button>
        <Button onPress={() => setTown([event], townId)}>
          {t('regions.keepIn', { town: getTownName(townId) })}
        </Button>
      </div>
    </EditorsOnly>
  );
}
