import { useEffect } from 'react';
import { useSaveSettings, useSettings } from '../../api/settings.ts';
import { useCanManageUsers, useServerOrigin } from '../accounts/access.ts';

const LOOPBACK_ORIGIN = /^https?:\/\/(?:(?:[^/]+\.)?localhost|127\.[\d.]+|\[::1\])(?::\d+)?$/;

/**
 * A server behind a reverse proxy does not know its public URL. While `desk.url` is unset, this stores the origin at
 * which an administrator opened the app, so that alerts link to the app by default.
 */
export function DeskUrlRecorder(): null {
  const origin = useServerOrigin();
  const isUnset = useSettings().data?.settings['desk.url'] === '';
  const shouldRecord = useCanManageUsers() && isUnset && !LOOPBACK_ORIGIN.test(origin);
  const { mutate } = useSaveSettings({ shownInPlace: true });
  useEffect(() => {
    if (shouldRecord) mutate({ 'desk.url': origin });
  }, [shouldRecord, origin, mutate]);
  return null;
}
