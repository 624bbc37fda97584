import { PURGE_JOB_NAME } from '../../publishing/model.ts';
import type { Reply, RequestDetail } from '../model/request.ts';
import { getPublication } from '../../publishing/queries/publication.ts';
import { isUploadPending } from '../../uploads/status.ts';
import { getRequest } from './queries.ts';
import { getSettings } from '../../../platform/database/settings.ts';
import { getErasureStatus } from '../erasure/queries.ts';
import { renderReply } from '../serializers/reply.ts';
import { createLocaleFormatter } from '../../../platform/i18n/locale-formatter.ts';
import type { AppContext } from '../../../app-context.ts';
import { listReplyStatements } from './reply-statements.ts';
import type { Problem } from '../../../shared/problem.ts';

export function draftReply({ db, jobs }: AppContext, requestId: number): Reply {
  const request = getRequest(db, requestId);
  const settings = getSettings(db);
  return renderReply(createLocaleFormatter(request.language, settings), request, {
    statements: listReplyStatements(db, request),
    isErasurePending: getErasureStatus(db).pending,
    isPublicationPending:
      getPublication(db).problem !== null || jobs.hasFailed(PURGE_JOB_NAME) || isUploadPending(db),
    infoUrl: settings['bot.infoUrl'],
  });
}

/** `reply` is null while the request is open. */
export function describeRequest(
  context: AppContext,
  id: number,
): {
  request: RequestDetail;
  reply: Reply | null;
  publicationProblem: Problem | null;
  isUploadPending: boolean;
} {
  const request = getRequest(context.db, id);
  const reply = request.closedAt === null ? null : draftReply(context, id);
  return {
    request,
    reply,
    publicationProblem: getPublication(context.db).problem,
    isUploadPending: isUploadPending(context.db),
  };
}
