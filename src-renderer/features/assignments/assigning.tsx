import { useQuery } from '@tanstack/react-query';
import { UserRoundCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Autocomplete, Menu, useFilter } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { StoryRow } from '../../../src-main/modules/stories/model/story.ts';
import type { User } from '../../../src-main/shared/user.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { useSettings } from '../../api/settings.ts';
import { Button, CommandButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { useCommands } from '../../ui/commands/registry.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useFeedback } from '../../ui/feedback.ts';
import { SearchField } from '../../ui/fields.tsx';
import { useFormat } from '../../ui/format.ts';
import { ActionItem } from '../../ui/Menu.tsx';
import { Badge, Loaded, Notice } from '../../ui/states.tsx';
import { useIsNarrow } from '../../ui/useIsNarrow.ts';
import { useColleagues } from './queries.ts';

/** Returns a function that assigns the stories `ids` to the user `to`; null unassigns them. */
function useAssign(): (ids: number[], to: User | null) => void {
  const { t } = useTranslation();
  const feedback = useFeedback();
  return (ids, to) => {
    const count = ids.length;
    fetchJson(api.assignments.$post({ json: { ids, userId: to?.id ?? null } })).then(
      ({ undo }) =>
        feedback.showUndoable({
          message: to
            ? t('assignments.assigned', { count, name: to.name })
            : t('assignments.unassigned', { count }),
          undo,
        }),
      feedback.showError,
    );
  };
}

function AssignDialog({ targets, onClose }: { targets: StoryRow[]; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const assignStories = useAssign();
  const filter = useFilter({ sensitivity: 'base' });
  const isNarrow = useIsNarrow();
  const currentUserId = useSettings().data?.user.id;
  const renderChoices = (colleagues: User[]): ReactNode => {
    const createChoice = (to: User | null, label: string): Omit<Command, 'group'> => ({
      id: String(to?.id),
      label,
      run: () =>
        assignStories(
          targets.map(({ id }) => id),
          to,
        ),
    });
    const actions = [
      ...colleagues
        .filter(({ id }) => id === currentUserId)
        .map((me) => createChoice(me, t('assignments.me', { name: me.name }))),
      ...colleagues
        .filter(({ id }) => id !== currentUserId)
        .map((colleague) => createChoice(colleague, colleague.name)),
      ...(targets.some(({ marks }) => marks.assignee) ? [createChoice(null, t('assignments.noOne'))] : []),
    ];
    return (
      <Autocomplete filter={(text, inputText) => filter.contains(text, inputText)}>
        <SearchField label={t('assignments.findColleague')} autoFocus={!isNarrow} />
        <Menu
          className="menu assignments-choices"
          aria-label={t('accounts.users')}
          renderEmptyState={() => <p className="soft">{t('assignments.noColleague')}</p>}
          onAction={(key) => {
            actions.find(({ id }) => id === key)?.run();
            onClose();
          }}
        >
          {actions.map((action) => (
            <ActionItem key={action.id} action={action} />
          ))}
        </Menu>
      </Autocomplete>
    );
  };
  return (
    <Dialog title={t('assignments.assignTitle', { count: targets.length })} size="small" onClose={onClose}>
      <Loaded query={useColleagues()}>{renderChoices}</Loaded>
    </Dialog>
  );
}

export function AssignButton({ targets, iconOnly }: { targets: StoryRow[]; iconOnly?: boolean }): ReactNode {
  const { t } = useTranslation();
  const [dialogTargets, setDialogTargets] = useState<StoryRow[] | null>(null);
  // Prefetches the users, so that a name can be typed immediately after the shortcut.
  useColleagues();
  const command: Command = {
    id: 'story.assign',
    label: t(iconOnly ? 'assignments.assign' : 'assignments.assignShort'),
    group: 'item',
    icon: UserRoundCheck,
    keys: ['u'],
    run: () => setDialogTargets(targets),
  };
  useCommands([command]);
  return (
    <>
      <CommandButton command={command} iconOnly={iconOnly} />
      {dialogTargets && <AssignDialog targets={dialogTargets} onClose={() => setDialogTargets(null)} />}
    </>
  );
}

/** In a narrow viewport the button is in the bottom bar instead. */
export function AssignAction({ targets }: { targets: StoryRow[] }): ReactNode {
  return !useIsNarrow() && <AssignButton targets={targets} iconOnly />;
}

export function AssigneeBadge({ story: { marks } }: { story: StoryRow }): ReactNode {
  const { t } = useTranslation();
  if (!marks.assignee) return null;
  // Shows initials to leave space for the source's name.
  const initials = marks.assignee
    .match(/(?<!\S)\S/gu)
    ?.slice(0, 3)
    .join('')
    .toUpperCase();
  return (
    <Badge>
      <span className="visually-hidden">{`${t('assignments.assignedTo')} ${marks.assignee}`}</span>
      <span aria-hidden title={marks.assignee}>
        → {initials}
      </span>
    </Badge>
  );
}

export function AssignmentNotice({ story }: { story: StoryRow }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const assignStories = useAssign();
  const isAssigned = Boolean(story.marks.assignee);
  const assignment = useQuery({
    queryKey: [['stories', 'people'], 'assignment', story.id],
    queryFn: () => fetchJson(api.assignments[':id{[0-9]+}'].$get(toIdParam(story.id))),
    enabled: isAssigned,
  }).data?.assignment;
  if (!isAssigned || !assignment) return null;
  const finishButton = (
    <Button onPress={() => assignStories([story.id], null)}>{t('assignments.finish')}</Button>
  );
  return (
    <Notice icon={UserRoundCheck} actions={finishButton}>
      {t('assignments.assignedBy', {
        name: assignment.name,
        by: assignment.by,
        time: format.moment(assignment.at),
      })}
    </Notice>
  );
}
