import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { joinNonEmpty } from '../../../../src-main/shared/join-text.ts';
import {
  extractTargetUrl,
  type RequestCandidate,
  type RequestDetail,
} from '../../../../src-main/modules/publishers/model/request.ts';
import { api, fetchJson } from '../../../api/client.ts';
import { useHasRole } from '../../../api/settings.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { FormDialog } from '../../../ui/Dialog.tsx';
import { useFeedback } from '../../../ui/feedback.ts';
import { Segmented, TextField } from '../../../ui/fields.tsx';
import { useFormat } from '../../../ui/format.ts';
import { Section } from '../../../ui/layout.tsx';
import { Loaded, Notice } from '../../../ui/states.tsx';
import { useDebouncedValue } from '../../../ui/useDebouncedValue.ts';
import { DamagedDatabaseNotice } from '../DamagedDatabaseNotice.tsx';
import { getRequestPath } from '../paths.ts';
import { ExportRecordList } from './ExportRecordList.tsx';
import { useRequestAction } from './queries.ts';

function Summary({ candidate, linked }: { candidate: RequestCandidate; linked?: boolean }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { type, title, url, origin, at, screen } = candidate;
  const name = title ?? url ?? t(`requests.type_${type}`);
  return (
    <div>
      <h3>{linked && screen ? <Link href={screen}>{name}</Link> : name}</h3>
      <p className="soft">{joinNonEmpty([t(`requests.type_${type}`), origin, at && format.dateTime(at)])}</p>
      {title && <p className="soft">{url}</p>}
    </div>
  );
}

interface ActionDialogProps {
  request: RequestDetail;
  candidate: RequestCandidate;
  onClose: () => void;
}

function TakedownDialog({ request, candidate, onClose }: ActionDialogProps): ReactNode {
  const { t } = useTranslation();
  const feedback = useFeedback();
  const sendAction = useRequestAction(request.id);
  const { type, id, repeatCount = 1 } = candidate;
  const [scope, setScope] = useState<'row' | 'date'>('row');
  return (
    <FormDialog
      title={t('requests.takeDownTitle')}
      submitLabel={t('requests.takeDownSubmit')}
      danger
      onSubmit={() =>
        sendAction({ deed: 'take-down', item: { type, id, scope } }).then(() =>
          feedback.showMessage(t('requests.wasTakenDown')),
        )
      }
      onClose={onClose}
    >
      <Summary candidate={candidate} />
      {repeatCount > 1 && (
        <Segmented
          label={t('events.takeDownScope')}
          options={[
            { id: 'row', label: t('events.takeDownRow', { total: repeatCount }) },
            { id: 'date', label: t('events.takeDownDate') },
          ]}
          value={scope}
          onChange={setScope}
        />
      )}
      <p>{t('requests.takeDownWarning')}</p>
      <DamagedDatabaseNotice />
    </FormDialog>
  );
}

function CorrectionDialog({ request, candidate, onClose }: ActionDialogProps): ReactNode {
  const { t } = useTranslation();
  const sendAction = useRequestAction(request.id);
  const [text, setText] = useState(request.note);
  const { type, id } = candidate;
  return (
    <FormDialog
      title={t('requests.correctSubmit')}
      submitLabel={t('requests.correctSubmit')}
      isDisabled={text.trim() === ''}
      onSubmit={() => sendAction({ deed: 'correct', item: { type, id }, text })}
      onClose={onClose}
    >
      <Summary candidate={candidate} />
      <TextField
        label={t('requests.kind_correction')}
        hint={t('requests.correctHint')}
        rows={4}
        value={text}
        onChange={setText}
        autoFocus
      />
    </FormDialog>
  );
}

function BlockUrlButton({ requestId, url }: { requestId: number; url: string }): ReactNode {
  const { t } = useTranslation();
  const sendAction = useRequestAction(requestId);
  const [isConfirming, setConfirming] = useState(false);
  return (
    <>
      <Button onPress={() => setConfirming(true)}>{t('requests.block')}</Button>
      {isConfirming && (
        <FormDialog
          title={t('requests.blockSubmit')}
          submitLabel={t('requests.blockSubmit')}
          danger
          onSubmit={() => sendAction({ deed: 'block', address: url })}
          onClose={() => setConfirming(false)}
        >
          <strong>{url}</strong>
          <p>{t('requests.blockWarning')}</p>
          <DamagedDatabaseNotice />
        </FormDialog>
      )}
    </>
  );
}

/** Shows an earlier takedown that matches `query`, or else a button that blocks its URL. */
function NoCandidates({ request, query }: { request: RequestDetail; query: string }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const canResolve = useHasRole('editor');
  const earlierTakedown = useQuery({
    queryKey: ['requests', 'earlier-takedown', query],
    queryFn: () => fetchJson(api.requests['earlier-takedown'].$get({ query: { q: query } })),
  });
  const url = extractTargetUrl(query);
  return (
    <Loaded query={earlierTakedown}>
      {(earlier) =>
        earlier && earlier.requestId !== request.id ? (
          <Notice
            actions={
              earlier.requestId !== null && (
                <LinkButton to={getRequestPath(earlier.requestId)}>
                  {t('requests.openEarlierRequest')}
                </LinkButton>
              )
            }
          >
            {earlier.at === null
              ? t('requests.takenDownBefore')
              : t('requests.takenDownOn', { date: format.date(earlier.at) })}
          </Notice>
        ) : (
          <div className="cluster">
            <p className="soft">
              {t(request.steps.length > 0 ? 'requests.nothingMore' : 'requests.nothingFound')}
            </p>
            {request.kind === 'takedown' && canResolve && url && !earlier && (
              <BlockUrlButton requestId={request.id} url={url} />
            )}
          </div>
        )
      }
    </Loaded>
  );
}

/** Searches for the story or event that a takedown or correction request refers to, and applies the action. */
export function CandidateFinder({ request }: { request: RequestDetail }): ReactNode {
  const { t } = useTranslation();
  const canResolve = useHasRole('editor');
  const [inputText, setInputText] = useState(request.steps.length > 0 ? '' : request.target);
  const [selectedCandidate, setSelectedCandidate] = useState<RequestCandidate | null>(null);
  const q = useDebouncedValue(inputText.trim());
  const candidatesQuery = useQuery({
    queryKey: [['requests', 'exclusions'], 'candidates', q],
    queryFn: () => fetchJson(api.requests.candidates.$get({ query: { q } })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const isTakedown = request.kind === 'takedown';
  const ActionDialog = isTakedown ? TakedownDialog : CorrectionDialog;
  return (
    <Section title={t('requests.whatToDo')}>
      <TextField
        label={t('requests.target')}
        hint={t('requests.searchHint')}
        value={inputText}
        onChange={setInputText}
      />
      <Loaded query={candidatesQuery}>
        {(candidates) =>
          candidates.length > 0 ? (
            <ul className="publishers-items">
              {candidates.map((candidate) => (
                <li key={`${candidate.type} ${candidate.id}`}>
                  <Summary candidate={candidate} linked />
                  <Button
                    variant={candidates.length === 1 && request.steps.length === 0 ? 'primary' : 'plain'}
                    isDisabled={!canResolve}
                    onPress={() => setSelectedCandidate(candidate)}
                  >
                    {t(isTakedown ? 'requests.takeDown' : 'requests.correct')}
                  </Button>
                  <ExportRecordList handovers={candidate.handovers} />
                </li>
              ))}
            </ul>
          ) : (
            q !== '' && <NoCandidates request={request} query={q} />
          )
        }
      </Loaded>
      {selectedCandidate && (
        <ActionDialog
          request={request}
          candidate={selectedCandidate}
          onClose={() => setSelectedCandidate(null)}
        />
      )}
    </Section>
  );
}
