import type { AppContext } from '../../app-context.ts';
import { createRendererImageFilter } from '../stories/views.ts';

/** Whether the browser may request the image at `url` (P6). An excluded host is not looked up. */
export async function isImageAllowed(context: AppContext, url: string): Promise<boolean> {
  return createRendererImageFilter(context)(url) !== null && context.hostChecker.isAllowed(new URL(url));
}
