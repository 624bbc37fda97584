import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { INVITATION_PATH } from '../../../src-main/modules/accounts/model.ts';
import { SECOND } from '../../../src-main/shared/units.ts';
import { accessQuery } from '../../api/access.ts';
import { Loading } from '../../ui/states.tsx';
import { Invitation } from './Invitation.tsx';
import { SignIn } from './SignIn.tsx';
import { Unreachable } from './Unreachable.tsx';

const RETRY_MS = 5 * SECOND;

/**
 * Renders `children` for an authenticated user, otherwise the sign-in. They stay mounted if the server becomes
 * unreachable.
 */
export function AuthGuard({ children }: { children: ReactNode }): ReactNode {
  const query = useQuery({
    ...accessQuery,
    refetchInterval: ({ state }) => (state.data ? false : RETRY_MS),
    refetchIntervalInBackground: true,
  });
  const { data: access, refetch } = query;
  // A query without data clears its error during a retry; keeping the error prevents flicker.
  const [failure, setFailure] = useState<unknown>(null);
  if (!access && query.error && query.error !== failure) setFailure(query.error);

  // Retries the queries that failed while the server was unreachable.
  const queryClient = useQueryClient();
  const hasResponse = access !== undefined;
  useEffect(() => {
    if (hasResponse && failure)
      void queryClient.resetQueries({ predicate: ({ state }) => state.status === 'error' });
  }, [hasResponse, failure, queryClient]);

  const isSignedIn = Boolean(access?.user);
  useEffect(() => {
    // When signed out, this query would dispatch the event itself and refetch in an infinite loop.
    if (!isSignedIn) return undefined;
    const refetchAccess = (): void => void refetch({ cancelRefetch: false });
    window.addEventListener('desk-access', refetchAccess);
    return () => window.removeEventListener('desk-access', refetchAccess);
  }, [isSignedIn, refetch]);

  if (!access) return failure ? <Unreachable error={failure} onRetry={refetch} /> : <Loading />;
  if (access.isShared && location.pathname === INVITATION_PATH)
    return <Invitation token={location.hash.slice(1)} />;
  return access.user ? children : <SignIn serverUrl={access.membership?.address} />;
}
