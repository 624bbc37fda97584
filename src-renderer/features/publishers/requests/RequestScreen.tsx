import { useMutation, useQuery } from '@tanstack/react-query';
import { Ban, Check, Pencil, RotateCcw, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { describeProblem } from '../../../../src-main/platform/i18n/index.ts';
import { joinNonEmpty } from '../../../../src-main/shared/join-text.ts';
import { type RequestDetail, getRequestSite } from '../../../../src-main/modules/publishers/model/request.ts';
import { fetchJson, toIdParam } from '../../../api/client.ts';
import { useHasRole } from '../../../api/settings.ts';
import { Button } from '../../../ui/Button.tsx';
import { useFeedback } from '../../../ui/feedback.ts';
import { useFormat } from '../../../ui/format.ts';
import { DescriptionList, Page } from '../../../ui/layout.tsx';
import { ActionMenu } from '../../../ui/Menu.tsx';
import { useNavigateTo, usePathParams } from '../../../ui/navigation.ts';
import { Loaded, Notice } from '../../../ui/states.tsx';
import { useDiscardGuard } from '../../../ui/unsaved-text.ts';
import { ExcludeDialog } from '../ExcludeDialog.tsx';
import { getPublisherPath } from '../paths.ts';
import { Countdown } from './Countdown.tsx';
import { CandidateFinder } from './CandidateFinder.tsx';
import { requestApi, useRequestAction, useRefetchRequests } from './queries.ts';
import { ReplyDraft } from './ReplyDraft.tsx';
import { RequestDialog } from './RequestDialog.tsx';
import { Steps } from './Steps.tsx';

function RequestDetails({ request }: { request: RequestDetail }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { target, sender, note, receivedAt, dueAt, loggedBy, closedAt, closedBy } = request;
  const site = getRequestSite(request);
  const deadline = (
    <span className="cluster">
      {format.dateTime(dueAt)} {closedAt === null && <Countdown dueAt={dueAt} />}
    </span>
  );
  return (
    <DescriptionList
      entries={[
        [t('requests.about'), target],
        [t('requests.publisherPage'), site && <Link href={getPublisherPath(site)}>{site}</Link>],
        [t('requests.sender'), sender],
        [t('requests.message'), note && <span className="publishers-quote">{note}</span>],
        [t('requests.received'), format.dateTime(receivedAt)],
        [t('requests.deadline'), deadline],
        [t('requests.loggedBy'), loggedBy],
        [t('requests.closed'), closedAt && joinNonEmpty([format.dateTime(closedAt), closedBy])],
      ]}
    />
  );
}

function ExcludeButton({ request: { id, target, steps } }: { request: RequestDetail }): ReactNode {
  const { t } = useTranslation();
  const refetchRequests = useRefetchRequests();
  const [isOpen, setOpen] = useState(false);
  const excludeScope = (scope: string, note: string): Promise<void> =>
    fetchJson(requestApi.exclusion.$post({ ...toIdParam(id), json: { scope, note } })).then(refetchRequests);
  return (
    <>
      <Button variant={steps.length === 0 ? 'primary' : 'plain'} icon={Ban} onPress={() => setOpen(true)}>
        {t('publishers.excludeCommand')}
      </Button>
      {isOpen && (
        <ExcludeDialog
          about={target}
          initial={target}
          onExclude={excludeScope}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

function ResolutionActions({ request }: { request: RequestDetail }): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const sendAction = useRequestAction(request.id);
  const canResolve = useHasRole('editor');
  const close = useMutation({
    mutationFn: () => sendAction({ deed: 'close' }),
    onSuccess: ({ undo }) => undo && feedback.showUndoable({ message: t('requests.wasClosed'), undo }),
  });
  return (
    <div className="cluster">
      {request.kind === 'exclusion' && <ExcludeButton request={request} />}
      {canResolve ? (
        <Button
          variant={request.steps.length > 0 ? 'primary' : 'plain'}
          icon={Check}
          isPending={close.isPending}
          onPress={() => close.mutate()}
        >
          {t('requests.close')}
        </Button>
      ) : (
        <p className="soft">{t('requests.needsEditor')}</p>
      )}
    </div>
  );
}

function MoreActions({ request }: { request: RequestDetail }): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const navigate = useNavigateTo();
  const sendAction = useRequestAction(request.id);
  const guardDiscard = useDiscardGuard();
  const [isEditing, setEditing] = useState(false);
  const reopen = useMutation({ mutationFn: () => sendAction({ deed: 'reopen' }) });
  const discard = useMutation({
    async mutationFn() {
      const { undo } = await fetchJson(
        requestApi.actions.$post({ ...toIdParam(request.id), json: { deed: 'discard' } }),
      );
      navigate('/requests', { replace: true });
      if (undo) feedback.showUndoable({ message: t('requests.wasDiscarded'), undo });
    },
  });
  const actions = [
    { id: 'edit', label: t('requests.editTitle'), icon: Pencil, run: () => setEditing(true) },
    {
      id: 'reopen',
      label: t('requests.reopen'),
      icon: RotateCcw,
      disabled: request.closedAt === null,
      // Reopening removes the drafted reply from the screen.
      run: () => guardDiscard(document, () => reopen.mutate()),
    },
    {
      id: 'discard',
      label: t('requests.discard'),
      icon: Trash2,
      disabled: request.steps.length > 0,
      run: () => discard.mutate(),
    },
  ];
  return (
    <>
      <ActionMenu label={t('common.more')} actions={actions} />
      {isEditing && <RequestDialog initial={request} onClose={() => setEditing(false)} />}
    </>
  );
}

export function RequestScreen(): ReactNode {
  const { t } = useTranslation();
  const { id = '' } = usePathParams();
  const canResolve = useHasRole('editor');
  const query = useQuery({
    queryKey: [['requests', 'publications', 'uploads', 'settings'], 'request', id],
    queryFn: () => fetchJson(requestApi.$get(toIdParam(id))),
  });
  const loadedRequest = query.data?.request;
  return (
    <Page
      title={t(loadedRequest ? `requests.kind_${loadedRequest.kind}` : 'requests.kind')}
      width="narrow"
      back={{ to: '/requests', label: t('requests.title') }}
      actions={loadedRequest && canResolve && <MoreActions request={loadedRequest} />}
    >
      <Loaded query={query}>
        {({ request, reply, publicationProblem, isUploadPending }) => (
          <>
            <RequestDetails request={request} />
            {!reply && request.kind !== 'exclusion' && (
              <CandidateFinder key={`${id} ${request.target}`} request={request} />
            )}
            <Steps request={request} />
            {publicationProblem && request.steps.length > 0 && (
              <Notice tone="bad">
                {t('requests.notPublished', { cause: describeProblem(t, publicationProblem) })}
              </Notice>
            )}
            {isUploadPending && request.steps.length > 0 && (
              <Notice tone="warn">{t('uploads.stillOnline')}</Notice>
            )}
            {reply ? <ReplyDraft request={request} reply={reply} /> : <ResolutionActions request={request} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
