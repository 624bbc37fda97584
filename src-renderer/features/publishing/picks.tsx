import { useMutation, useQuery } from '@tanstack/react-query';
import { Star, StarOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventDetail } from '../../../src-main/modules/events/model/vetting.ts';
import { api, fetchJson } from '../../api/client.ts';
import { useHasRole } from '../../api/settings.ts';
import { CommandButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { useFeedback } from '../../ui/feedback.ts';
import { Notice } from '../../ui/states.tsx';

export function useSetPick(): (change: { ids: number[]; isPicked: boolean }) => void {
  const { t } = useTranslation();
  const { showUndoable } = useFeedback();
  return useMutation({
    mutationFn: (json: { ids: number[]; isPicked: boolean }) => fetchJson(api.picks.$put({ json })),
    onSuccess: ({ undo }, { isPicked }) =>
      showUndoable({ message: t(isPicked ? 'print.picked' : 'print.unpicked'), undo }),
  }).mutate;
}

function useIsPicked(eventId: number): boolean {
  const { data } = useQuery({
    queryKey: [['publications', 'events'], 'picks'],
    queryFn: () => fetchJson(api.picks.$get()),
  });
  return data?.ids.includes(eventId) ?? false;
}

export function PickCommand({ event }: { event: EventDetail }): ReactNode {
  const { t } = useTranslation();
  const [isEditor, isPicked, setPick] = [useHasRole('editor'), useIsPicked(event.id), useSetPick()];
  const command: Command = {
    id: 'events.pick',
    label: t(isPicked ? 'print.unpick' : 'print.pick'),
    group: 'item',
    icon: isPicked ? StarOff : Star,
    keys: ['*'],
    disabled: !isEditor,
    run: () => setPick({ ids: [event.id], isPicked: !isPicked }),
  };
  useCommands([command]);
  return isEditor && <CommandButton command={command} iconOnly />;
}

export function PickNotice({ event }: { event: EventDetail }): ReactNode {
  const { t } = useTranslation();
  return useIsPicked(event.id) && <Notice icon={Star}>{t('print.isPick')}</Notice>;
}
