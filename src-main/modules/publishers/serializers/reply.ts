import { stripUnprintable } from '../../../shared/printable.ts';
import type { PublisherRequest, Reply, ReplyStatement } from '../model/request.ts';
import type { LocaleFormatter } from '../../../platform/i18n/locale-formatter.ts';

export interface ReplyContent {
  statements: ReplyStatement[];
  /** A backup has not been rewritten yet. */
  isErasurePending: boolean;
  /** A published file has not been rewritten or uploaded yet. */
  isPublicationPending: boolean;
  infoUrl: string;
}

const REMOVAL_TYPES: ReplyStatement['type'][] = ['erased', 'withdrawn', 'withdrawnEarlier', 'blocked'];
const EXCLUSION_TYPES: ReplyStatement['type'][] = ['excluded', 'requestedAfterExclusion'];

function formatStatement(
  formatter: LocaleFormatter,
  { type, address, correction, at, lastRequestAt }: ReplyStatement,
  isPublicationPending: boolean,
): string {
  const { t } = formatter;
  const [when, last] = [at, lastRequestAt].map((time) => (time ? formatter.formatDateTime(time) : ''));
  const params = { what: address ?? t('requests.replyItem'), when, last };
  // The `_pending` variant of a message claims nothing about publications.
  const sentence = t(`requests.reply_${type}`, {
    ...params,
    context: isPublicationPending ? 'pending' : undefined,
  });
  return correction ? `${sentence}\n${correction}` : sentence;
}

/** Renders a draft reply in the publisher's language that states only which actions were taken and when. */
export function renderReply(
  formatter: LocaleFormatter,
  request: PublisherRequest,
  content: ReplyContent,
): Reply {
  const { t } = formatter;
  const { sender, kind, receivedAt } = request;
  const { statements, isErasurePending, isPublicationPending, infoUrl } = content;
  const isRemovalPending = statements.some(({ type }) =>
    REMOVAL_TYPES.includes(type)
      ? isErasurePending || isPublicationPending
      : isPublicationPending && EXCLUSION_TYPES.includes(type),
  );
  const wasExported = statements.some(
    ({ handovers }) => handovers && handovers.exports.length + handovers.handouts.length > 0,
  );
  const paragraphs = [
    t('requests.replyGreeting'),
    t('requests.replyThanks', { when: formatter.formatDateTime(receivedAt) }),
    ...statements.map((statement) => formatStatement(formatter, statement, isPublicationPending)),
    statements.length === 0 && t('requests.replyNothingDone'),
    isRemovalPending && t('requests.replyRemovalPending'),
    wasExported && t('requests.replyHandedOn'),
    infoUrl && t('requests.replyInfo', { infoUrl }),
    [t('requests.replyClosing'), formatter.newsroom].filter(Boolean).join('\n'),
  ];
  return {
    to: /[^\s<>(),;:"]{1,64}@[^\s<>(),;:"]+\.\p{L}{2,}/u.exec(stripUnprintable(sender))?.[0] ?? null,
    subject: t(`requests.subject_${kind}`),
    body: stripUnprintable(paragraphs.filter(Boolean).join('\n\n')),
  };
}
