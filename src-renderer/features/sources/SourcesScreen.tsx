import { Download, FolderPen, Newspaper, Pencil, Plus, Rss, SearchX, Upload } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { joinNonEmpty } from '../../../src-main/shared/join-text.ts';
import { foldWord } from '../../../src-main/shared/search-text.ts';
import type { Folder, SourceRow } from '../../../src-main/modules/sources/model/source.ts';
import { api, fetchJson, toIdParam } from '../../api/client.ts';
import { useFolders, useSources } from './queries.ts';
import { Button, IconButton, LinkButton } from '../../ui/Button.tsx';
import type { Command } from '../../ui/commands/command.ts';
import { FormDialog } from '../../ui/Dialog.tsx';
import { Slot } from '../../ui/feature.tsx';
import { SearchField, Segmented, Select, TextField } from '../../ui/fields.tsx';
import { useNow } from '../../ui/format.ts';
import { Page } from '../../ui/layout.tsx';
import { ActionMenu } from '../../ui/Menu.tsx';
import { buildPath, useNavigateTo, useQueryParams } from '../../ui/navigation.ts';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { type Column, RowName, Table } from '../../ui/Table.tsx';
import { useSourcesExport, useSourceActions } from './actions.ts';
import { StateExplanation, isFailingOrStopped, LastRead, NextRead, SourceBadge } from './status.tsx';
import { useSourceKinds } from '../../api/settings.ts';
import './sources.css';

const STATE_FILTERS = {
  all: () => true,
  troubled: isFailingOrStopped,
  resting: ({ state }: SourceRow) => ['paused', 'waiting', 'excluded'].includes(state),
};
const STATE_FILTER_IDS = ['all', 'troubled', 'resting'] as const;

function useColumns(folders: Folder[], getActions: (source: SourceRow) => Command[]): Column<SourceRow>[] {
  const { t } = useTranslation();
  const navigate = useNavigateTo();
  const now = useNow();
  const sourceKinds = useSourceKinds();

  function renderMenu(source: SourceRow): ReactNode {
    const stories = {
      id: 'stories',
      label: t('sources.showStories'),
      icon: Newspaper,
      run: () => navigate(buildPath('/news', { view: 'all', source: source.id })),
    };
    const edit = {
      id: 'edit',
      label: t('common.edit'),
      icon: Pencil,
      run: () => navigate(`/sources/${source.id}`),
    };
    const actions = [
      ...(sourceKinds[source.kind].content === 'events' ? [] : [stories]),
      edit,
      ...getActions(source),
    ];
    return <ActionMenu label={t('sources.actionsFor', { title: source.title })} actions={actions} />;
  }

  return [
    {
      header: t('sources.source'),
      width: '28%',
      cell: ({ id, title, kind, folderId, site }) => (
        <RowName
          name={title}
          to={`/sources/${id}`}
          detail={joinNonEmpty([
            t(`sources.${kind}Kind`),
            folders.find((each) => each.id === folderId)?.name,
            site,
          ])}
        />
      ),
    },
    {
      header: t('sources.state'),
      cell: (source) => (
        <span className="sources-state" data-quiet={source.problem === null || undefined}>
          <SourceBadge state={source.state} /> <StateExplanation source={source} />
        </span>
      ),
    },
    {
      header: t('sources.activity'),
      width: '6.5rem',
      cell: (source) => <Slot name="SourceCell" props={{ source }} />,
    },
    {
      header: t('sources.lastRead'),
      width: '6.25rem',
      align: 'end',
      cell: (source) => <LastRead source={source} />,
    },
    {
      header: t('sources.nextRead'),
      width: '6.25rem',
      align: 'end',
      cell: (source) => <NextRead source={source} now={now} />,
    },
    { header: t('common.more'), hideHeader: true, width: '2rem', align: 'end', cell: renderMenu },
  ];
}

function RenameFolder({ folder }: { folder: Folder }): ReactNode {
  const { t } = useTranslation();
  const [name, setName] = useState<string | null>(null);
  return (
    <>
      <IconButton icon={FolderPen} label={t('sources.renameFolder')} onPress={() => setName(folder.name)} />
      {name !== null && (
        <FormDialog
          title={t('sources.renameFolder')}
          size="small"
          submitLabel={t('common.save')}
          isDisabled={!name.trim()}
          onSubmit={() => fetchJson(api.folders[':id'].$patch({ ...toIdParam(folder.id), json: { name } }))}
          onClose={() => setName(null)}
        >
          <TextField label={t('sources.name')} value={name} onChange={setName} autoFocus />
        </FormDialog>
      )}
    </>
  );
}

function SourcesTable({ sources }: { sources: SourceRow[] }): ReactNode {
  const { t } = useTranslation();
  const folders = useFolders().data ?? [];
  const { getActions, dialog } = useSourceActions();
  const columns = useColumns(folders, getActions);
  const [params, setParams] = useQueryParams();
  const [inputText, setInputText] = useState('');
  const filterId = STATE_FILTER_IDS.find((each) => each === params.show) ?? 'all';
  const folder = folders.find(({ id }) => id === Number(params.folder));
  const texts = useMemo(() => sources.map(({ title, url }) => foldWord(`${title} ${url}`)), [sources]);
  const searchText = foldWord(inputText.trim());
  const rows = sources.filter(
    (source, index) =>
      STATE_FILTERS[filterId](source) &&
      (!folder || source.folderId === folder.id) &&
      texts[index]?.includes(searchText),
  );

  return (
    <>
      <div className="cluster">
        <SearchField label={t('sources.find')} value={inputText} onChange={setInputText} />
        <Segmented
          label={t('sources.state')}
          hideLabel
          options={STATE_FILTER_IDS.map((id) => ({ id, label: t(`sources.${id}Shown`) }))}
          value={filterId}
          onChange={(show) => setParams({ show })}
        />
        {folders.length > 0 && (
          <Select
            label={t('sources.folder')}
            hideLabel
            options={[
              { id: 0, label: t('sources.allFolders') },
              ...folders.map(({ id, name }) => ({ id, label: name })),
            ]}
            value={folder?.id ?? 0}
            onChange={(id) => setParams({ folder: id || null })}
          />
        )}
        {folder && <RenameFolder folder={folder} />}
      </div>
      {rows.length > 0 ? (
        <Table label={t('sources.title')} columns={columns} rows={rows} getKey={({ id }) => id} />
      ) : (
        <EmptyState icon={SearchX} title={t('sources.noneMatch')}>
          {t('sources.noneMatchHint')}
        </EmptyState>
      )}
      {dialog}
    </>
  );
}

export function SourcesScreen(): ReactNode {
  const { t } = useTranslation();
  const sources = useSources();
  const exportSources = useSourcesExport();
  const count = sources.data?.length ?? 0;
  const actions = (
    <>
      <Button variant="quiet" icon={Download} onPress={exportSources} isDisabled={count === 0}>
        {t('sources.export')}
      </Button>
      <LinkButton to="/sources/import" icon={Upload}>
        {t('sources.import')}
      </LinkButton>
      <LinkButton to="/sources/add" variant="primary" icon={Plus}>
        {t('sources.add')}
      </LinkButton>
    </>
  );

  return (
    <Page title={t('sources.title')} intro={count > 0 && t('sources.intro', { count })} actions={actions}>
      <Slot name="SourcesNotice" props={{}} />
      <Loaded query={sources}>
        {(list) =>
          list.length > 0 ? (
            <SourcesTable sources={list} />
          ) : (
            <EmptyState icon={Rss} title={t('stories.noSources')}>
              {t('stories.noSourcesHint')}
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  );
}
