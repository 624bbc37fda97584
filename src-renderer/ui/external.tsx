import { useQuery } from '@tanstack/react-query';
import { ArrowUpRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { MINUTE } from '../../src-main/shared/units.ts';
import { useLocaleSettings } from './locale-settings.ts';
import './external.css';

const isHttpUrl = (url: string): boolean => /^https?:\/\//i.test(url);

/** In the desktop app, the Electron shell opens the URL in the system browser. */
export function openExternal(url: string): void {
  if (isHttpUrl(url)) window.open(url, '_blank', 'noopener,noreferrer');
}

/** A link to a publisher's page. An `href` that is not http or https is rendered as text. */
export function ExternalLink({ href, children }: { href: string; children?: ReactNode }): ReactNode {
  if (!isHttpUrl(href)) return children ?? href;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer" className="external-link">
      {children ?? href}
      <ArrowUpRight aria-hidden />
    </a>
  );
}

function CheckedImage({ url, className }: { url: URL; className: string | undefined }): ReactNode {
  const { checkImageOrigin } = useLocaleSettings();
  const [hasFailed, setHasFailed] = useState(false);
  const { data: isAllowed } = useQuery({
    queryKey: ['settings', 'picture-origin', url.origin],
    queryFn: () => checkImageOrigin(url.origin),
    staleTime: MINUTE,
  });
  if (!isAllowed || hasFailed) return null;
  return (
    <img
      src={url.href}
      alt=""
      className={className}
      loading="lazy"
      decoding="async"
      referrerPolicy="no-referrer"
      onError={() => setHasFailed(true)}
    />
  );
}

/**
 * An image loaded directly from the publisher (P6). Renders nothing if images are disabled, the host is private or
 * loading fails.
 */
export function PublisherImage({ src, className }: { src: string | null; className?: string }): ReactNode {
  const url = useLocaleSettings().showsImages && src && isHttpUrl(src) ? URL.parse(src) : null;
  return url && <CheckedImage key={src} url={url} className={className} />;
}
